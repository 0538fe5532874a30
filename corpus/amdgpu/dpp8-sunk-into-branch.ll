; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183334"}, "note": "mov.dpp8 is sunk into a divergent branch, where the lanes that it reads are off."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [0, "0x4159f5b3"]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 1, 0, 0]},
; LANEDIFF:           "0x4159f5b3"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.mov.dpp8 = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %in1, i32 13594011)
  %gep = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then6, label %then11

then6:                                            ; preds = %entry
  %gep1 = getelementptr i32, ptr addrspace(1) %out, i32 %tid
  store i32 %amdgcn.mov.dpp8, ptr addrspace(1) %gep1, align 4
  br label %then11

then11:                                           ; preds = %then6, %entry
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mov.dpp8.i32(i32, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
