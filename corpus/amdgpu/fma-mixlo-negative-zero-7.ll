; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 3, "same_as": "fma-mixlo-negative-zero", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "values": ["0x0", "0xbd296643"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x8000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in0, align 8
  %float-reduce = call float @llvm.vector.reduce.fmul.v2f32(float -0.000000e+00, <2 x float> %load)
  %fptrunc = fptrunc float %float-reduce to half
  %fneg = fneg half %fptrunc
  store half %fneg, ptr addrspace(1) %out, align 2
  ret void
}

declare float @llvm.vector.reduce.fmul.v2f32(float, <2 x float>)

attributes #0 = { "target-cpu"="gfx1151" }
