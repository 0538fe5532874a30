; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "same_as": "uniform-carry-into-divergent-add", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i64", "count": 8, "values": [0, 0, 0, 0, "0x12f50635716b27d3", 0,
; LANEDIFF:            0, 0]},
; LANEDIFF:           {"type": "i64", "count": 8, "expect": ["0xb95d027a96400000",
; LANEDIFF:            "0x7ffffffa8894f970", "0xb95d027a96400000", "0x7ffffffa8894f970",
; LANEDIFF:            "0x46a2fd8569c00000", "0x5776b068f", "0xb95d027a96400000",
; LANEDIFF:            "0x7ffffffa8894f970"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i128, ptr addrspace(1) %in, i32 %tid
  %load = load i128, ptr addrspace(1) %gep, align 16
  %fshr = call i128 @llvm.fshr.i128(i128 %load, i128 -866197829559867451008656343039, i128 1)
  %abs = call i128 @llvm.abs.i128(i128 %fshr, i1 false)
  %gep1 = getelementptr i128, ptr addrspace(1) %out, i32 %tid
  store i128 %abs, ptr addrspace(1) %gep1, align 16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fshr.i128(i128, i128, i128) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.abs.i128(i128, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
