; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/220604"}, "note": "GlobalISel turns a maxnum of a minnum into a clamp, although the innermost operand may be a NaN."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3f800000"]},
; LANEDIFF:           "0x7fc00000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %minnum = call float @llvm.minnum.f32(float %in, float 1.000000e+00)
  %float-min-max14 = call nnan contract float @llvm.maxnum.f32(float %minnum, float 0.000000e+00)
  store float %float-min-max14, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.minnum.f32(float, float)

declare float @llvm.maxnum.f32(float, float)

attributes #0 = { "target-cpu"="gfx1030" }
