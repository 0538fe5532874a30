; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x807d"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xcc78"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x85d"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %load1 = load half, ptr addrspace(1) %in1, align 2
  %fmul = fmul half %load, %load1
  store half %fmul, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_90" }
