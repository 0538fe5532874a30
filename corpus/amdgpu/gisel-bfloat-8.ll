; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [64],
; LANEDIFF:  "args": [{"type": "f32", "count": 256, "expect": ["0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000",
; LANEDIFF:            "0xbf800000", "0xbf800000", "0xbf800000", "0xbf800000"]},
; LANEDIFF:           {"type": "bf16", "count": 8},
; LANEDIFF:           {"type": "bf16", "count": 8}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <8 x bfloat>, ptr addrspace(1) %in, align 16
  %load1 = load <8 x bfloat>, ptr addrspace(1) %in1, align 16
  %amdgcn.mfma.f32.16x16x32.bf16 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %load, <8 x bfloat> %load1, <4 x float> splat (float -1.000000e+00), i32 0, i32 0, i32 0)
  %gep = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %tid
  store <4 x float> %amdgcn.mfma.f32.16x16x32.bf16, ptr addrspace(1) %gep, align 16
  ret void
}

declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat>, <8 x bfloat>, <4 x float>, i32, i32, i32)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx950" }
