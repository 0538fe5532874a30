; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 3, "same_as": "gisel-vectors-of-i1", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8},
; LANEDIFF:           {"type": "i8", "count": 8, "expect": [0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in7, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in, align 8
  %load1 = load <8 x i8>, ptr addrspace(1) %in7, align 8
  %trunc = trunc <8 x i8> %load1 to <8 x i1>
  %vector-lane-query14 = call <8 x i1> @llvm.experimental.vector.match.v8i32.v2i32(<8 x i32> <i32 3, i32 3, i32 1, i32 3, i32 2, i32 0, i32 1, i32 0>, <2 x i32> %load, <8 x i1> %trunc)
  %zext = zext <8 x i1> %vector-lane-query14 to <8 x i8>
  store <8 x i8> %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare <8 x i1> @llvm.experimental.vector.match.v8i32.v2i32(<8 x i32>, <2 x i32>, <8 x i1>)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
