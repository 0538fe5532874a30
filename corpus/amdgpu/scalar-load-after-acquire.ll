; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/219991"}, "note": "A uniform load after an acquire becomes a scalar load, whose cache no acquire invalidates."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [2], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [1, 1]},
; LANEDIFF:           {"type": "i8", "count": 3, "values": [0, 0, 1]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %mail0.message-chain, ptr %flags1.message-chain, ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.workgroup.id.x = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = mul i32 %amdgcn.workgroup.id.x, 2
  %gep = getelementptr i8, ptr addrspace(1) %in, i32 %mul
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %spin, label %after2

spin:                                             ; preds = %spin, %entry
  %load1 = load volatile i8, ptr %flags1.message-chain, align 1
  %icmp = icmp uge i8 %load1, 1
  br i1 %icmp, label %done, label %spin

done:                                             ; preds = %spin
  fence acquire
  %load2 = load i32, ptr addrspace(1) %mail0.message-chain, align 4
  %gep3 = getelementptr i32, ptr addrspace(1) %out, i32 %tid
  store i32 %load2, ptr addrspace(1) %gep3, align 4
  br label %after2

after2:                                           ; preds = %done, %entry
  %zext = zext i32 %amdgcn.workgroup.id.x to i64
  %gep4 = getelementptr i32, ptr addrspace(1) %mail0.message-chain, i64 %zext
  store i32 %in1, ptr addrspace(1) %gep4, align 4
  %gep5 = getelementptr i8, ptr %flags1.message-chain, i64 %zext
  store atomic i8 1, ptr %gep5 release, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
