; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "same_as": "fat-pointer-in-struct", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8, "values": [0, 0, 0, 0, 0, 0, 0, -1]},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal unnamed_addr addrspace(3) global [8 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out14.fat-pointer, i64 %arg15, ptr addrspace(1) %in, i32 %in1) local_unnamed_addr #0 {
entry:
  %local = alloca { i32, ptr addrspace(7), i32 }, align 32, addrspace(5)
  %block = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %load = load <8 x i8>, ptr addrspace(1) %in0, align 8
  %gep = getelementptr i64, ptr addrspace(3) @shared, i32 %in1
  br label %after.3

after.3:                                          ; preds = %entry
  %phi = phi <8 x i8> [ %load, %entry ]
  store <8 x i8> %phi, ptr addrspace(3) %gep, align 8
  %load1 = load <2 x i16>, ptr addrspace(1) %in, align 4
  %amdgcn.make.buffer.rsrc = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out14.fat-pointer, i16 0, i64 %arg15, i32 159744)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc to ptr addrspace(7)
  %gep2 = getelementptr [16 x i8], ptr addrspace(7) %addrspacecast, i32 %block
  %insertvalue = insertvalue { i32, ptr addrspace(7), i32 } zeroinitializer, ptr addrspace(7) %gep2, 1
  %addrspacecast3 = addrspacecast ptr addrspace(5) %local to ptr
  store { i32, ptr addrspace(7), i32 } %insertvalue, ptr %addrspacecast3, align 32
  %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx = getelementptr i8, ptr addrspace(5) %local, i32 32
  %local.32.local.32.local.32.local.32..fca.1.load = load ptr addrspace(7), ptr addrspace(5) %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx, align 32
  store <2 x i16> %load1, ptr addrspace(7) %local.32.local.32.local.32.local.32..fca.1.load, align 2
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

attributes #0 = { "amdgpu-agpr-alloc"="0" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
