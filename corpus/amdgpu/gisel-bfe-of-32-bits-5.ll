; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 0, "same_as": "gisel-bfe-of-32-bits", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0xfff1e5f37c793095"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0xfffffffff37c7930"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %ashr = ashr i64 %load, 8
  %trunc = trunc i64 %ashr to i32
  %sext = sext i32 %trunc to i64
  store i64 %sext, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
