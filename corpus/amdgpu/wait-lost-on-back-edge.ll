; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/220356"}, "note": "The wait of a release fence at the top of a loop is dropped, so a store of the round before passes the barrier."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [65],
; LANEDIFF:  "args": [3,
; LANEDIFF:           {"type": "i32", "count": 65, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 65, "values": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
; LANEDIFF:            11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
; LANEDIFF:            29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46,
; LANEDIFF:            47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64]},
; LANEDIFF:           64,
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [520 x i8] undef, align 16

define amdgpu_kernel void @k(i32 %arg1, ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %in1, i32 %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %phi = phi i32 [ 0, %entry ], [ %add7, %loop ]
  fence release
  call void @llvm.amdgcn.s.barrier()
  fence acquire
  %and = and i32 %phi, 1
  %add = add i32 %and, %in1
  %gep1 = getelementptr i32, ptr addrspace(3) @shared, i32 %add
  %load2 = load i32, ptr addrspace(3) %gep1, align 4
  %gep3 = getelementptr i32, ptr addrspace(1) %out, i32 %tid
  store i32 %load2, ptr addrspace(1) %gep3, align 4
  %xor = xor i32 %phi, 1
  %and4 = and i32 %xor, 1
  %mul = mul i32 %and4, 65
  %add5 = add i32 %mul, %load
  %gep6 = getelementptr i32, ptr addrspace(3) @shared, i32 %add5
  store i32 %in2, ptr addrspace(3) %gep6, align 4
  %add7 = add i32 %phi, 1
  %icmp = icmp ult i32 %add7, %arg1
  br i1 %icmp, label %loop, label %after1

after1:                                           ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nofree nounwind willreturn }
