; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "same_as": "or-all-ones-becomes-copy", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": ["0xffffffffff00ffff"]},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in1, i64 %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in1, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %or = or i64 %load, -71776123339472641
  %ashr = ashr i64 %or, 32
  %byte-merge5 = or i64 %in, %ashr
  store i64 %byte-merge5, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
