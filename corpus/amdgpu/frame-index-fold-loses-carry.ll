; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A frame offset is folded into the low half of a 64-bit addition, which loses the carry.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/220521"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [23]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %in) #0 {
entry:
  %local2 = alloca [51 x i8], align 4, addrspace(5)
  %local1 = alloca [46 x i8], align 4, addrspace(5)
  %gep = getelementptr i8, ptr addrspace(5) %local1, i32 6
  %addrspacecast = addrspacecast ptr addrspace(5) %local1 to ptr
  call void @llvm.memmove.p5.p0.i64(ptr addrspace(5) %gep, ptr %addrspacecast, i64 %in, i1 true)
  store { i8, double, i64, i64, i64, i32 } zeroinitializer, ptr addrspace(5) %local2, align 4
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p5.p0.i64(ptr addrspace(5) writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
