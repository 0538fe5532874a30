; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 1, "same_as": "gisel-divergent-phi-in-sgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [-1]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [127]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr noalias %out21.early-return, ptr %out22.early-return, ptr addrspace(1) %in4, ptr addrspace(1) %in1, ptr addrspace(1) %in2) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %addrspacecast = addrspacecast ptr %out22.early-return to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %out21.early-return to ptr addrspace(1)
  br label %loop

loop:                                             ; preds = %stay21, %entry
  %load = load i8, ptr addrspace(1) %in4, align 1
  %trunc = trunc i8 %load to i7
  %load2 = load i8, ptr addrspace(1) %in1, align 1
  %trunc3 = trunc i8 %load2 to i1
  br i1 %trunc3, label %leave20, label %stay21

common.ret:                                       ; preds = %after, %leave20
  %.sink61.in = phi ptr addrspace(1) [ %addrspacecast, %after ], [ %addrspacecast1, %leave20 ]
  %.sink = phi i8 [ %zext, %after ], [ %sext, %leave20 ]
  store i8 %.sink, ptr addrspace(1) %.sink61.in, align 1
  ret void

leave20:                                          ; preds = %loop
  %sext = sext i7 %trunc to i8
  br label %common.ret

stay21:                                           ; preds = %loop
  %gep = getelementptr i8, ptr addrspace(1) %in2, i32 %tid
  %load4 = load i8, ptr addrspace(1) %gep, align 1
  %trunc5 = trunc i8 %load4 to i1
  br i1 %trunc5, label %after, label %loop

after:                                            ; preds = %stay21
  %zext = zext i7 %trunc to i8
  br label %common.ret
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
