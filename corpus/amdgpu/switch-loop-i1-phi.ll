; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "A divergent i1 in a loop with two back edges gets a stale lane mask.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "values": [189, 358]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [1, 1]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %out, i32 %in3, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %tid1 = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in1, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  br label %node

node:                                             ; preds = %node, %node, %entry
  %phi = phi i1 [ false, %entry ], [ %trunc, %node ], [ %trunc, %node ]
  %phi2 = phi i32 [ %load, %entry ], [ %in3, %node ], [ %in3, %node ]
  %gep3 = getelementptr i8, ptr addrspace(1) %out, i32 %tid1
  %zext = zext i1 %phi to i8
  store i8 %zext, ptr addrspace(1) %gep3, align 1
  %load4 = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load4 to i1
  %lshr = lshr i32 %phi2, 1
  %lshr5 = lshr i32 %lshr, 1
  %and = and i32 %lshr5, 3
  switch i32 %and, label %node6 [
    i32 1, label %node
    i32 3, label %node
  ]

node6:                                            ; preds = %node
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
