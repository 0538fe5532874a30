; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 2, "same_as": "dpp-move-dropped-from-pair", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, 0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out45.amdgcn-approximation, ptr addrspace(1) %out46.amdgcn-dpp, i32 %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.update.dpp = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %in, i32 351, i32 15, i32 15, i1 false)
  %sitofp = sitofp i32 %amdgcn.update.dpp to float
  %gep = getelementptr i32, ptr addrspace(1) %out45.amdgcn-approximation, i32 %tid
  store float %sitofp, ptr addrspace(1) %gep, align 4
  %zext = zext i32 %amdgcn.update.dpp to i64
  %gep1 = getelementptr i64, ptr addrspace(1) %out46.amdgcn-dpp, i32 %tid
  store i64 %zext, ptr addrspace(1) %gep1, align 8
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
