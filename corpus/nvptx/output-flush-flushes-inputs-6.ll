; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 1, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0xcb"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x4c00"]},
; LANEDIFF:           {"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xa58"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in2, align 2
  %load1 = load half, ptr addrspace(1) %in, align 2
  %load2 = load half, ptr addrspace(1) %in1, align 2
  %fma = call half @llvm.fma.f16(half %load1, half %load2, half %load)
  store half %fma, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.fma.f16(half, half, half)

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_75" }
