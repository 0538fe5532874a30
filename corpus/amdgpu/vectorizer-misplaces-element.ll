; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "Loads whose distance is no multiple of the element's size are merged, so one reads a byte too early.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 134, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, -1, 124, 1, -128, -1, -89, -1, 127, 1, 0, 0, 33, 0, -127,
; LANEDIFF:            -128, -39, -127, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0], "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, -1, 124, 0, -1, 124, 1, -128, -1, -89, -1, 0, 33, 0, -127, -128,
; LANEDIFF:            -39, -127, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %region26.aggregate-copy, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %local8.sroa.2 = alloca [131 x i8], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %local8.sroa.2, ptr addrspace(1) %region26.aggregate-copy, i64 131, i1 false)
  %local8.sroa.2.11..sroa_idx226 = getelementptr i8, ptr addrspace(5) %local8.sroa.2, i32 11
  %local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.12. = load i32, ptr addrspace(5) %local8.sroa.2.11..sroa_idx226, align 1
  store i32 %local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.11.local8.sroa.2.12., ptr addrspace(1) %out, align 4
  %local8.sroa.2.8..fca.2.gep12.sroa_idx224 = getelementptr i8, ptr addrspace(5) %local8.sroa.2, i32 8
  %local8.sroa.2.8. = load <2 x i32>, ptr addrspace(5) %local8.sroa.2.8..fca.2.gep12.sroa_idx224, align 4
  %local8.sroa.2.16..fca.4.gep.sroa_idx227 = getelementptr i8, ptr addrspace(5) %local8.sroa.2, i32 16
  %local8.sroa.2.16. = load <2 x i32>, ptr addrspace(5) %local8.sroa.2.16..fca.4.gep.sroa_idx227, align 4
  store <2 x i32> %local8.sroa.2.8., ptr addrspace(5) %local8.sroa.2, align 1
  %local8.sroa.2.19..fca.31.insert43.fca.4.gep.sroa_idx228 = getelementptr i8, ptr addrspace(5) %local8.sroa.2, i32 19
  store <2 x i32> %local8.sroa.2.16., ptr addrspace(5) %local8.sroa.2.19..fca.31.insert43.fca.4.gep.sroa_idx228, align 1
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) %region26.aggregate-copy, ptr addrspace(5) %local8.sroa.2, i64 131, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) noalias writeonly captures(none), ptr addrspace(5) noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
