; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 0, "same_as": "select-to-max-flushes", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x19"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x19"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in23, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in23, align 2
  %fcmp = fcmp ole half %load, 0xH3800
  %float-select-compared = select i1 %fcmp, half %load, half 0xH3800
  store half %float-select-compared, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="sm_120" }
