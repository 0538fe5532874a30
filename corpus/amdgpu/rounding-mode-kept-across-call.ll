; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/222247"}, "note": "The rounding mode that fptrunc.round sets is not restored before a call."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "expect": ["0x3c00", "0x3c00"]},
; LANEDIFF:           {"type": "f64", "count": 1, "expect": ["0x40409dfccbfc6a17"]},
; LANEDIFF:           "0x4017716fb457e020",
; LANEDIFF:           "0x4016000000000001"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out14.directed-truncation, ptr addrspace(1) %out25.constrained-operation, double %in, double %in1) #1 {
entry:
  %directed-truncation3 = call <2 x half> @llvm.fptrunc.round.v2f16.v2f32(<2 x float> splat (float 1.000000e+00), metadata !"round.downward")
  store <2 x half> %directed-truncation3, ptr addrspace(1) %out14.directed-truncation, align 4
  %constrained-operation = call fastcc double @function(double %in, double %in1)
  store double %constrained-operation, ptr addrspace(1) %out25.constrained-operation, align 8
  ret void
}

declare <2 x half> @llvm.fptrunc.round.v2f16.v2f32(<2 x float>, metadata)

declare double @llvm.experimental.constrained.fma.f64(double, double, double, metadata, metadata)

define internal fastcc double @function(double %0, double %1) #0 {
entry:
  %experimental.constrained.fma = call double @llvm.experimental.constrained.fma.f64(double %0, double %1, double 1.000000e+00, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret double %experimental.constrained.fma
}

attributes #0 = { strictfp "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
attributes #1 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
