; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel has no rule for llvm.stepvector.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "expect": [0, 1, 2, 3]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %stepvector = call <4 x i64> @llvm.stepvector.v4i64()
  store <4 x i64> %stepvector, ptr addrspace(1) %out, align 32
  ret void
}

declare <4 x i64> @llvm.stepvector.v4i64()

attributes #0 = { "target-cpu"="gfx950" }
