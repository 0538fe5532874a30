; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/191264"}, "note": "The first half of a dual issue that takes several cycles overwrites a source of the second."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in9, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in9, i32 %tid
  %load = load <4 x i8>, ptr addrspace(1) %gep, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %phi = phi <4 x i8> [ %load, %entry ], [ %xor, %loop ]
  %load1 = load <4 x i8>, ptr addrspace(1) %in1, align 4
  %xor = xor <4 x i8> %phi, %load1
  store <4 x i8> %xor, ptr addrspace(3) @shared, align 4
  %load2 = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %loop, label %after2

after2:                                           ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
