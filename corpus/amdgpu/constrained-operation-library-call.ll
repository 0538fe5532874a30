; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Constrained roundings, roots and quotients, and constrained bfloat arithmetic, become missing library calls.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/78540"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %experimental.constrained.rint = call float @llvm.experimental.constrained.rint.f32(float %in, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store float %experimental.constrained.rint, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.experimental.constrained.rint.f32(float, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx950" }
