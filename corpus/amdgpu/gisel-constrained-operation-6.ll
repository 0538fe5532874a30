; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, double %in) #0 {
entry:
  %experimental.constrained.sqrt = call double @llvm.experimental.constrained.sqrt.f64(double %in, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store double %experimental.constrained.sqrt, ptr addrspace(1) %out, align 8
  ret void
}

declare double @llvm.experimental.constrained.sqrt.f64(double, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx908" }
