; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 2, "same_as": "gisel-bfe-of-32-bits", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x22e0de00e8511c4a"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0xe8511c"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %lshr = lshr i64 %load, 8
  %cached-neighbours2 = and i64 %lshr, 4294967295
  store i64 %cached-neighbours2, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1100" }
