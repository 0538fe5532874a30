; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 1, "same_as": "gisel-bfe-of-32-bits", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": ["0x7d878180"]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x9e7d878180000000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %lshr = lshr i64 %load, 24
  %trunc = trunc i64 %lshr to i32
  %cached-load4 = zext i32 %trunc to i64
  store i64 %cached-load4, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
