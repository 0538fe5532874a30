; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 1, "same_as": "gisel-divergent-phi-in-sgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0xecd6855"]},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           "0xecd6855"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out4.early-return, ptr %out11.early-return, ptr addrspace(1) %in4, ptr addrspace(1) %in, i32 %in1) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %addrspacecast = addrspacecast ptr %out11.early-return to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %out4.early-return to ptr addrspace(1)
  %load = load i64, ptr addrspace(1) %in4, align 8
  %gep = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load2 = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %done, label %common.ret

common.ret:                                       ; preds = %done, %entry
  %.sink10.in = phi ptr addrspace(1) [ %addrspacecast, %done ], [ %addrspacecast1, %entry ]
  %gep3 = getelementptr i32, ptr addrspace(1) %.sink10.in, i64 %load
  store i32 %in1, ptr addrspace(1) %gep3, align 4
  ret void

done:                                             ; preds = %entry
  br label %common.ret
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx908" }
