; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 1, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [0, -2]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [0, -2]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %smin = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %load, <2 x i16> splat (i16 15))
  %trunc = trunc <2 x i16> %smin to <2 x i8>
  store <2 x i8> %trunc, ptr addrspace(1) %out, align 2
  ret void
}

declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
