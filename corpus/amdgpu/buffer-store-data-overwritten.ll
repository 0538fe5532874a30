; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/197267"}, "note": "The data of a wide buffer store with a scalar offset is overwritten by the next instruction."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 3},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [0, 0]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in24, ptr addrspace(1) %out25.buffer-store, i64 %arg26, ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out, i32 %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %id = add i32 %block, %tid
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %gep1 = getelementptr [16 x i8], ptr addrspace(1) %in24, i32 %id
  %load2 = load <3 x i32>, ptr addrspace(1) %gep1, align 16
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out25.buffer-store, i16 16, i64 %arg26, i32 159744)
  call void @llvm.amdgcn.struct.ptr.buffer.store.v3i32(<3 x i32> %load2, ptr addrspace(8) %amdgcn.make.buffer.rsrc, i32 %load, i32 0, i32 %in2, i32 0)
  %gep3 = getelementptr <2 x i32>, ptr addrspace(1) %in1, i32 %tid
  %load4 = load <2 x i32>, ptr addrspace(1) %gep3, align 8
  store <2 x i32> %load4, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.struct.ptr.buffer.store.v3i32(<3 x i32>, ptr addrspace(8) writeonly captures(none), i32, i32, i32, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
