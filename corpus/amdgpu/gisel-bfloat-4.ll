; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 2, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [32], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %call = call <8 x bfloat> @function()
  ret void
}

declare <8 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v8bf16.v16bf16(i1, <16 x bfloat>, i1, <16 x bfloat>, i16, <8 x bfloat>, i1, i1)

define internal <8 x bfloat> @function() #0 {
entry:
  %amdgcn.wmma.bf16.16x16x32.bf16 = call <8 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v8bf16.v16bf16(i1 false, <16 x bfloat> zeroinitializer, i1 false, <16 x bfloat> zeroinitializer, i16 0, <8 x bfloat> zeroinitializer, i1 false, i1 false)
  ret <8 x bfloat> %amdgcn.wmma.bf16.16x16x32.bf16
}

attributes #0 = { "target-cpu"="gfx1250" }
