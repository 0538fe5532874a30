; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/218973"}, "note": "A struct that holds a fat pointer is stored with another layout than it is read with."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 7},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out7.fat-pointer, ptr addrspace(1) %out10.fat-pointer, ptr addrspace(1) %out31.fat-pointer, ptr addrspace(1) %in, ptr addrspace(1) %in3, ptr addrspace(1) %in6, i64 %in4, ptr addrspace(1) %in1, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %local4 = alloca { i32, ptr addrspace(7), i32 }, align 32, addrspace(5)
  %local = alloca { i32, ptr addrspace(7), i32 }, align 32, addrspace(5)
  %load = load i32, ptr addrspace(1) %in, align 4
  %load1 = load i64, ptr addrspace(1) %in1, align 8
  store i64 %load1, ptr addrspace(1) %out, align 8
  %load2 = load <2 x i64>, ptr addrspace(1) %in3, align 16
  %amdgcn.make.buffer.rsrc = tail call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %out7.fat-pointer, i16 0, i64 2048, i32 822173696)
  store <2 x i64> %load2, ptr addrspace(7) %amdgcn.make.buffer.rsrc, align 8
  %amdgcn.make.buffer.rsrc3 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out10.fat-pointer, i16 0, i64 2048, i32 822173696)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc3 to ptr addrspace(7)
  %insertvalue = insertvalue { i32, ptr addrspace(7), i32 } zeroinitializer, ptr addrspace(7) %addrspacecast, 1
  %addrspacecast4 = addrspacecast ptr addrspace(5) %local to ptr
  store { i32, ptr addrspace(7), i32 } %insertvalue, ptr %addrspacecast4, align 32
  %load5 = load <7 x half>, ptr addrspace(1) %in6, align 16
  %amdgcn.make.buffer.rsrc6 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out31.fat-pointer, i16 0, i64 %in4, i32 822173696)
  %addrspacecast7 = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc6 to ptr addrspace(7)
  %gep = getelementptr [16 x i8], ptr addrspace(7) %addrspacecast7, i32 %load
  %insertvalue8 = insertvalue { i32, ptr addrspace(7), i32 } zeroinitializer, ptr addrspace(7) %gep, 1
  %addrspacecast9 = addrspacecast ptr addrspace(5) %local4 to ptr
  store { i32, ptr addrspace(7), i32 } %insertvalue8, ptr %addrspacecast9, align 32
  %local4.32.local4.32.local4.32.local4.32..fca.1.gep.sroa_idx = getelementptr i8, ptr addrspace(5) %local4, i32 32
  %local4.32.local4.32.local4.32.local4.32..fca.1.load = load ptr addrspace(7), ptr addrspace(5) %local4.32.local4.32.local4.32.local4.32..fca.1.gep.sroa_idx, align 32
  store <7 x half> %load5, ptr addrspace(7) %local4.32.local4.32.local4.32.local4.32..fca.1.load, align 16
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

attributes #0 = { "amdgpu-no-implicitarg-ptr" "target-cpu"="gfx1100" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
