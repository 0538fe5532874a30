; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot legalise a load that extends to more than 64 bits.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/190924"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(double %in, ptr addrspace(1) %out) #0 {
entry:
  %fptoui = fptoui double %in to i256
  store i256 %fptoui, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
