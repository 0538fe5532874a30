; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "same_as": "wmma-then-dual-issue", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [32],
; LANEDIFF:  "args": [{"type": "bf16", "count": 16},
; LANEDIFF:           {"type": "bf16", "count": 16},
; LANEDIFF:           {"type": "f32", "count": 8}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <16 x bfloat>, ptr addrspace(1) %in, align 32
  %load1 = load <16 x bfloat>, ptr addrspace(1) %in1, align 32
  %load2 = load <8 x float>, ptr addrspace(1) %in2, align 32
  %amdgcn.wmma.bf16f32.16x16x32.bf16 = call <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v8bf16.v16bf16.v8f32(i1 false, <16 x bfloat> %load, i1 false, <16 x bfloat> %load1, i16 0, <8 x float> %load2, i1 false, i1 false)
  %call = call <8 x bfloat> @function(<8 x bfloat> %amdgcn.wmma.bf16f32.16x16x32.bf16)
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v8bf16.v16bf16.v8f32(i1 immarg, <16 x bfloat>, i1 immarg, <16 x bfloat>, i16 immarg, <8 x float>, i1 immarg, i1 immarg) #1

define internal <8 x bfloat> @function(<8 x bfloat> %0) #0 {
entry:
  ret <8 x bfloat> zeroinitializer
}

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { convergent nocallback nofree nounwind willreturn memory(none) }
