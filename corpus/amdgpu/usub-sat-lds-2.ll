; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 3, "same_as": "usub-sat-lds", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "amdgcn-amd-amdhsa"

@shared2 = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(i32 %in) local_unnamed_addr #0 {
entry:
  %atomicrmw = atomicrmw usub_sat ptr addrspace(3) @shared2, i32 %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
