; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "SROA merges a store of poison into a wider integer, so the poison overwrites the bytes beside it.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/141339"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %region1.punned-accesses, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %local = alloca [12 x i8], align 4, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  %count-zeros = call i32 @llvm.cttz.i32(i32 %in, i1 true)
  call void @llvm.memcpy.p0.p1.i64(ptr %addrspacecast, ptr addrspace(1) %region1.punned-accesses, i64 12, i1 false)
  %gep = getelementptr i8, ptr addrspace(5) %local, i32 8
  %load = load i32, ptr addrspace(5) %gep, align 4
  store i32 %load, ptr addrspace(1) %out, align 4
  %gep1 = getelementptr i8, ptr addrspace(5) %local, i32 8
  %trunc = trunc i32 %count-zeros to i16
  store i16 %trunc, ptr addrspace(5) %gep1, align 4
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region1.punned-accesses, ptr %addrspacecast, i64 12, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
