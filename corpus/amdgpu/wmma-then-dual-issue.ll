; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183573"}, "note": "The hazards after a WMMA are not kept for a dual-issue instruction."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [32],
; LANEDIFF:  "args": [{"type": "i32", "count": 512},
; LANEDIFF:           {"type": "i32", "count": 16},
; LANEDIFF:           {"type": "f16", "count": 8}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %in, ptr addrspace(1) %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <16 x i32>, ptr addrspace(1) %in, align 64
  %gep = getelementptr <16 x i32>, ptr addrspace(1) %in1, i32 %tid
  %load1 = load <16 x i32>, ptr addrspace(1) %gep, align 64
  %load2 = load <8 x half>, ptr addrspace(1) %in2, align 16
  %amdgcn.wmma.f16.16x16x128.bf8.fp8 = call <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32(<16 x i32> %load, <16 x i32> %load1, i16 3, <8 x half> %load2, i1 false, i1 false)
  %call = call <8 x half> @function(<8 x half> %amdgcn.wmma.f16.16x16x128.bf8.fp8, <16 x i32> %load)
  ret void
}

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32(<16 x i32>, <16 x i32>, i16 immarg, <8 x half>, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

define <8 x half> @function(<8 x half> %0, <16 x i32> %1) #0 {
entry:
  ret <8 x half> zeroinitializer
}

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
