; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 3, "same_as": "bfloat-max-returns-subnormal", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2, "values": ["0x8000", "0x8001"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x8000"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in35, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in35, align 4
  %float-reduce4 = call bfloat @llvm.vector.reduce.fmaximum.v2bf16(<2 x bfloat> %load)
  store bfloat %float-reduce4, ptr addrspace(1) %out, align 2
  ret void
}

declare bfloat @llvm.vector.reduce.fmaximum.v2bf16(<2 x bfloat>)

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="sm_70" }
