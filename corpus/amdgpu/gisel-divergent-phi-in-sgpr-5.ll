; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-divergent-phi-in-sgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [8],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           {"type": "i8", "count": 16, "expect": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1,
; LANEDIFF:            1, 1, 1, 1]},
; LANEDIFF:           {"type": "i64", "count": 8, "values": [0, 0, 10, 11, 12, 13, 14, 15]},
; LANEDIFF:           {"type": "i8", "count": 8, "values": [1, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out31.early-return, ptr addrspace(1) %out33.early-return, ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %gep1 = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load2 = load i8, ptr addrspace(1) %gep1, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %common.ret, label %stay34

common.ret:                                       ; preds = %stay34, %entry
  %out33.early-return.sink = phi ptr addrspace(1) [ %out33.early-return, %stay34 ], [ %out31.early-return, %entry ]
  %load3 = load i8, ptr addrspace(1) %in2, align 1
  %gep4 = getelementptr i8, ptr addrspace(1) %out33.early-return.sink, i64 %load
  store i8 %load3, ptr addrspace(1) %gep4, align 1
  ret void

stay34:                                           ; preds = %entry
  br label %common.ret
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
