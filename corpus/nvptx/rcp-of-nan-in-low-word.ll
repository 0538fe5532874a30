; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "pass"}, "note": "rcp.approx.ftz.f64 sees only the upper word, so it may take a signalling NaN for an infinity."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": ["0xfff0000000000001",
; LANEDIFF:           {"type": "f64", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(double %in, ptr addrspace(1) %out) #0 {
entry:
  %nvvm.rcp.approx.ftz.d = call double @llvm.nvvm.rcp.approx.ftz.d(double %in)
  store double %nvvm.rcp.approx.ftz.d, ptr addrspace(1) %out, align 8
  ret void
}

declare double @llvm.nvvm.rcp.approx.ftz.d(double)

attributes #0 = { "target-cpu"="sm_100" }
