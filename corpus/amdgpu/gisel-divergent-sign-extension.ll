; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "GlobalISel sign-extends a divergent i16 to i48 with the sign in its low word.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": [17]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [17]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %trunc = trunc i64 %load to i48
  %truncate = trunc i48 %trunc to i16
  %sext = sext i16 %truncate to i48
  %zext = zext i48 %sext to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
