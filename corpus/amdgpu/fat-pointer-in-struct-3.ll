; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "same_as": "fat-pointer-in-struct", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 7},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in12.fat-pointer, i64 %arg13, ptr %out15.fat-pointer, i64 %arg16, ptr %cells25.fat-pointer-atomic, ptr addrspace(1) %in1, ptr addrspace(1) %in2, i32 %in) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %addrspacecast = addrspacecast ptr %cells25.fat-pointer-atomic to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %out15.fat-pointer to ptr addrspace(1)
  %addrspacecast2 = addrspacecast ptr %in12.fat-pointer to ptr addrspace(1)
  %local = alloca { i32, ptr addrspace(7), i32 }, align 32, addrspace(5)
  %gep = getelementptr i32, ptr addrspace(1) %in1, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %amdgcn.make.buffer.rsrc = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %addrspacecast2, i16 0, i64 %arg13, i32 159744)
  %addrspacecast3 = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc to ptr addrspace(7)
  %gep4 = getelementptr [64 x i8], ptr addrspace(7) %addrspacecast3, i32 %load
  %insertvalue = insertvalue { i32, ptr addrspace(7), i32 } zeroinitializer, ptr addrspace(7) %gep4, 1
  %addrspacecast5 = addrspacecast ptr addrspace(5) %local to ptr
  store { i32, ptr addrspace(7), i32 } %insertvalue, ptr %addrspacecast5, align 32
  %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx = getelementptr i8, ptr addrspace(5) %local, i32 32
  %local.32.local.32.local.32.local.32..fca.1.load = load ptr addrspace(7), ptr addrspace(5) %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx, align 32
  %fat-pointer = load <7 x i64>, ptr addrspace(7) %local.32.local.32.local.32.local.32..fca.1.load, align 16
  %load6 = load <7 x i64>, ptr addrspace(1) %in2, align 64
  %add = add <7 x i64> %load6, %fat-pointer
  %amdgcn.make.buffer.rsrc7 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %addrspacecast1, i16 0, i64 %arg16, i32 159744)
  %addrspacecast8 = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc7 to ptr addrspace(7)
  %gep9 = getelementptr [64 x i8], ptr addrspace(7) %addrspacecast8, i32 %load
  store <7 x i64> %add, ptr addrspace(7) %gep9, align 16
  %amdgcn.make.buffer.rsrc10 = tail call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %addrspacecast, i16 0, i64 2112, i32 159744)
  %fat-pointer-atomic = atomicrmw umin ptr addrspace(7) %amdgcn.make.buffer.rsrc10, i32 %in monotonic, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) readnone, i16, i64, i32) #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
