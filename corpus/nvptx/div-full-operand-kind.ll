; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 3, "mllvm": ["-verify-machineinstrs"], "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "llvm.nvvm.div.full gets a register where the machine verifier wants an immediate.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %nvvm.div.full = call float @llvm.nvvm.div.full(float %in, float 5.000000e-01)
  store float %nvvm.div.full, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.nvvm.div.full(float, float)

attributes #0 = { "target-cpu"="sm_110" }
