; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xff800000"]},
; LANEDIFF:           "0x8000000f"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in1) #0 {
entry:
  %local9 = alloca float, align 4
  %local7 = alloca float, align 4
  store float %in1, ptr %local7, align 4
  call void @function1(ptr %local7, ptr %local9)
  %load = load float, ptr %local9, align 4
  store float %load, ptr addrspace(1) %out, align 4
  ret void
}

define internal void @function1(ptr %0, ptr %1) #1 {
entry:
  %load = load float, ptr %0, align 4
  %fdiv = fdiv float %load, 0.000000e+00
  store float %fdiv, ptr %1, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_90" }
