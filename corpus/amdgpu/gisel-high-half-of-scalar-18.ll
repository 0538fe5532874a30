; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x484b"]},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x4800"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %fabs = call <2 x half> @llvm.fabs.v2f16(<2 x half> %load)
  %floor = call <2 x half> @llvm.floor.v2f16(<2 x half> %fabs)
  store <2 x half> %floor, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)

declare <2 x half> @llvm.floor.v2f16(<2 x half>)

attributes #0 = { "target-cpu"="gfx1100" }
