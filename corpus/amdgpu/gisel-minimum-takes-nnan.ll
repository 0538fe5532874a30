; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "GlobalISel lowers a minimum as if it had the nnan of one of its operands.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/190704"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           "0xffc00000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) local_unnamed_addr #0 {
entry:
  %maximum = tail call nnan nsz contract float @llvm.maximum.f32(float %in, float -1.000000e+00)
  %amdgcn-median34 = tail call float @llvm.minimum.f32(float %maximum, float %in1)
  store float %amdgcn-median34, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.maximum.f32(float, float)

declare float @llvm.minimum.f32(float, float)

attributes #0 = { "target-cpu"="gfx90a" }
