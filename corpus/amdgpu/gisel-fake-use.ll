; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel cannot map a FAKE_USE to a register bank, or legalise its operand.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in2, align 2
  call void (...) @llvm.fake.use(i16 %load)
  ret void
}

declare void @llvm.fake.use(...)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
