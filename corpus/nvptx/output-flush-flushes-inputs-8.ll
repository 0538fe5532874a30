; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 1, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 3, "values": ["0xc900", "0xfbff", "0x4d12"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x8151"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xdc2b"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in38, ptr addrspace(1) %in39, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x half>, ptr addrspace(1) %in38, align 8
  %load1 = load half, ptr addrspace(1) %in39, align 2
  %float-reduce17 = call half @llvm.vector.reduce.fmul.v3f16(half %load1, <3 x half> %load)
  store half %float-reduce17, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.vector.reduce.fmul.v3f16(half, <3 x half>)

attributes #0 = { "denormal-fp-math"="preserve-sign,ieee" "target-cpu"="sm_103f" }
