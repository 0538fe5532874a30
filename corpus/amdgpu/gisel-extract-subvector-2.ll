; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 1, "same_as": "gisel-extract-subvector", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8},
; LANEDIFF:           {"type": "i8", "count": 3},
; LANEDIFF:           {"type": "i8", "count": 8, "expect": [0, 0, 0, 0, 0, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in12, ptr %in13, ptr addrspace(1) %out) #0 {
entry:
  %load = load <8 x i8>, ptr %in12, align 8
  %load1 = load <3 x i8>, ptr %in13, align 4
  %vector-rearrangement4 = call <8 x i8> @llvm.vector.insert.v8i8.v3i8(<8 x i8> %load, <3 x i8> %load1, i64 0)
  store <8 x i8> %vector-rearrangement4, ptr addrspace(1) %out, align 8
  ret void
}

declare <8 x i8> @llvm.vector.insert.v8i8.v3i8(<8 x i8>, <3 x i8>, i64)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
