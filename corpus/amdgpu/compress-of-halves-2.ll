; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 3, "same_as": "compress-of-halves", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x5282", "0x5282"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in6, ptr %in7, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr %in6, align 4
  %load1 = load <2 x i8>, ptr %in7, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %vector-rearrangement = call <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half> %load, <2 x i1> %trunc, <2 x half> splat (half 0xH5282))
  store <2 x half> %vector-rearrangement, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half>, <2 x i1>, <2 x half>)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
