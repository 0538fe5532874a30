; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 0, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x82a6"]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %load1 = load half, ptr addrspace(1) %in1, align 2
  %fadd = fadd half %load, %load1
  store half %fadd, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_103f" }
