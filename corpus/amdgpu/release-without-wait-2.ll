; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "release-without-wait", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [2], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [5, 5]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [64]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [1, 0]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [5]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %ring0.queue, ptr addrspace(1) %flags1.queue, ptr addrspace(1) %in3, ptr addrspace(1) %in, ptr addrspace(1) %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.workgroup.id.x = call i32 @llvm.amdgcn.workgroup.id.x()
  %zext = zext i32 %tid to i64
  %gep = getelementptr i32, ptr addrspace(1) %in3, i64 %zext
  %load = load i32, ptr addrspace(1) %gep, align 4
  %gep1 = getelementptr i32, ptr addrspace(1) %in2, i32 %tid
  %load2 = load i32, ptr addrspace(1) %gep1, align 4
  br label %loop

loop:                                             ; preds = %done2, %entry
  %phi = phi i32 [ 0, %entry ], [ %add16, %done2 ]
  %phi3 = phi i32 [ %load, %entry ], [ %xor, %done2 ]
  %urem = urem i32 %phi, 2
  %add = add i32 %phi, 1
  %mul = mul i32 %amdgcn.workgroup.id.x, 2
  %add4 = add i32 %mul, %urem
  %zext5 = zext i32 %add4 to i64
  %gep6 = getelementptr i32, ptr %ring0.queue, i64 %zext5
  store i32 %phi3, ptr %gep6, align 4
  %zext7 = zext i32 %amdgcn.workgroup.id.x to i64
  %gep8 = getelementptr i16, ptr addrspace(1) %flags1.queue, i64 %zext7
  %trunc = trunc i32 %add to i16
  %atomicrmw = atomicrmw xchg ptr addrspace(1) %gep8, i16 %trunc release, align 2
  %gep9 = getelementptr i64, ptr addrspace(1) %in, i32 %amdgcn.workgroup.id.x
  %load10 = load i64, ptr addrspace(1) %gep9, align 8
  %gep11 = getelementptr i16, ptr addrspace(1) %flags1.queue, i64 %load10
  br label %spin1

spin1:                                            ; preds = %spin1, %loop
  %load12 = load atomic i16, ptr addrspace(1) %gep11 monotonic, align 2
  fence acquire
  %icmp = icmp uge i16 %load12, %trunc
  br i1 %icmp, label %done2, label %spin1

done2:                                            ; preds = %spin1
  %zext13 = zext i32 %urem to i64
  %gep14 = getelementptr i32, ptr %ring0.queue, i64 %zext13
  %load15 = load i32, ptr %gep14, align 4
  %xor = xor i32 %load15, %phi3
  %add16 = add i32 %phi, 1
  %icmp17 = icmp ult i32 %add16, %load2
  br i1 %icmp17, label %loop, label %after

after:                                            ; preds = %done2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
