; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "A buffer load that is narrowed to three halves cannot be widened.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/215483"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           {"type": "f16", "count": 3, "expect": ["0x0", "0x0", "0x0"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out17.buffer-store, i64 %arg18, i32 %arg23, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out17.buffer-store, i16 0, i64 %arg18, i32 159744)
  %buffer-store4 = call <8 x half> @llvm.amdgcn.raw.ptr.buffer.load.v8f16(ptr addrspace(8) %amdgcn.make.buffer.rsrc, i32 %in, i32 %arg23, i32 1)
  %shufflevector = shufflevector <8 x half> %buffer-store4, <8 x half> poison, <3 x i32> <i32 1, i32 2, i32 3>
  store <3 x half> %shufflevector, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x half> @llvm.amdgcn.raw.ptr.buffer.load.v8f16(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
