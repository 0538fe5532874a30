; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 2, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "bf16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [0, 0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in18, ptr addrspace(1) %in19, ptr addrspace(1) %out, float %in) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in18, align 4
  %load1 = load <2 x bfloat>, ptr addrspace(1) %in19, align 4
  %amdgcn.cvt.scalef32.pk.bf8.bf16 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %load, <2 x bfloat> %load1, float %in, i1 true)
  store <2 x i16> %amdgcn.cvt.scalef32.pk.bf8.bf16, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16>, <2 x bfloat>, float, i1)

attributes #0 = { "target-cpu"="gfx950" }
