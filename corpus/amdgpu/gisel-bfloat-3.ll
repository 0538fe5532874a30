; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 6},
; LANEDIFF:           {"type": "bf16", "count": 32, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out, float %in) #0 {
entry:
  %load = load <6 x i32>, ptr addrspace(1) %in0, align 32
  %amdgcn.cvt.scalef32.pk32.bf16.bf6 = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32> %load, float %in)
  store <32 x bfloat> %amdgcn.cvt.scalef32.pk32.bf16.bf6, ptr addrspace(1) %out, align 64
  ret void
}

declare <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32>, float)

attributes #0 = { "target-cpu"="gfx950" }
