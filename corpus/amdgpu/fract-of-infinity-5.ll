; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "same_as": "fract-of-infinity", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           "0xfffffff5"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %uitofp = uitofp i32 %in to half
  %.splatinsert2 = insertelement <2 x half> poison, half %uitofp, i64 0
  %floor = call <2 x half> @llvm.floor.v2f16(<2 x half> %.splatinsert2)
  %fsub = fsub <2 x half> %.splatinsert2, %floor
  %minnum = call <2 x half> @llvm.minnum.v2f16(<2 x half> %fsub, <2 x half> splat (half 0xH3BFF))
  store <2 x half> %minnum, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.floor.v2f16(<2 x half>)

declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)

attributes #0 = { "target-cpu"="gfx1100" }
