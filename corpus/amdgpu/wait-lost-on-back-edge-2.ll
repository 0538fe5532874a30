; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 1, "same_as": "wait-lost-on-back-edge", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [16, 4],
; LANEDIFF:  "args": [{"type": "i32", "count": 144, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "0xdc89f764", 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 64, "values": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
; LANEDIFF:            11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
; LANEDIFF:            29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46,
; LANEDIFF:            47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63]},
; LANEDIFF:           2]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %sides0.double-buffer, ptr addrspace(1) %in, i32 %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %tid1 = call i32 @llvm.amdgcn.workitem.id.y()
  %mul = mul i32 %tid1, 16
  %add = add i32 %tid, %mul
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %add
  %load = load i32, ptr addrspace(1) %gep, align 4
  %amdgcn.workgroup.id.y = call i32 @llvm.amdgcn.workgroup.id.y()
  %gep2 = getelementptr [640 x i8], ptr addrspace(1) %sides0.double-buffer, i32 %amdgcn.workgroup.id.y
  br label %loop

loop:                                             ; preds = %loop, %entry
  %phi = phi i32 [ 0, %entry ], [ %add9, %loop ]
  fence release
  call void @llvm.amdgcn.s.barrier()
  fence acquire
  %mul3 = mul i32 %phi, 80
  %gep4 = getelementptr i32, ptr addrspace(1) %gep2, i32 %mul3
  %load5 = load i32, ptr addrspace(1) %gep4, align 4
  %xor = xor i32 %phi, 1
  %mul6 = mul i32 %xor, 80
  %add7 = add i32 %mul6, %load
  %gep8 = getelementptr i32, ptr addrspace(1) %gep2, i32 %add7
  store i32 %load5, ptr addrspace(1) %gep8, align 4
  %add9 = add i32 %phi, 1
  %icmp = icmp ult i32 %add9, %in1
  br i1 %icmp, label %loop, label %after

after:                                            ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nofree nounwind willreturn }
