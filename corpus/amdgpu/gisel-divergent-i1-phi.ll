; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "A divergent i1 phi of constants is kept in an SGPR, so all lanes get one value.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "expect": [1, 0]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %tid1 = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %leave8, label %stay9

leave8:                                           ; preds = %entry
  br label %after7

stay9:                                            ; preds = %entry
  br label %after7

after7:                                           ; preds = %stay9, %leave8
  %phi = phi i1 [ true, %stay9 ], [ false, %leave8 ]
  %gep2 = getelementptr i8, ptr addrspace(1) %out, i32 %tid1
  %zext = zext i1 %phi to i8
  store i8 %zext, ptr addrspace(1) %gep2, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
