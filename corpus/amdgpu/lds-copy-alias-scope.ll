; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A memcpy between two LDS variables gets the alias scope of one, so its load passes a store to the other.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 37},
; LANEDIFF:           {"type": "i32", "count": 38},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [9520 x i8] undef, align 16
@shared1 = internal addrspace(3) global [9808 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in7, ptr addrspace(1) %region9.memcpy, ptr addrspace(1) %region10.memcpy, i32 %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in7, align 2
  store bfloat %load, ptr addrspace(1) %out, align 2
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %gep = getelementptr [140 x i8], ptr addrspace(3) @shared1, i32 %in
  %gep1 = getelementptr i8, ptr addrspace(3) %gep, i32 4
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) %gep1, ptr addrspace(1) %region10.memcpy, i64 140, i1 false)
  %addrspacecast2 = addrspacecast ptr addrspace(3) %gep1 to ptr
  %gep3 = getelementptr i8, ptr %addrspacecast2, i32 1
  %gep4 = getelementptr i8, ptr %gep3, i32 1
  call void @llvm.memcpy.p0.p0.i64(ptr %addrspacecast, ptr %gep4, i64 135, i1 false)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region9.memcpy, ptr addrspace(3) @shared, i64 136, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) noalias writeonly captures(none), ptr addrspace(3) noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
