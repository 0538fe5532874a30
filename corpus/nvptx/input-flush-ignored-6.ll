; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 1, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": ["0x801cc1cf",
; LANEDIFF:           24,
; LANEDIFF:           {"type": "f32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(float %in, float %in1, ptr addrspace(1) %out) #0 {
entry:
  %local2 = alloca float, align 4
  %local1 = alloca float, align 4
  %local = alloca float, align 4
  store float %in, ptr %local, align 4
  store float %in1, ptr %local1, align 4
  call void @function(ptr %local, ptr %local1, ptr %local2)
  %load = load float, ptr %local2, align 4
  store float %load, ptr addrspace(1) %out, align 4
  ret void
}

define void @function(ptr %0, ptr %1, ptr %2) #1 {
entry:
  %load = load float, ptr %0, align 4
  %load1 = load float, ptr %1, align 4
  %fsub = fsub float %load, %load1
  store float %fsub, ptr %2, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_75" }
attributes #1 = { "denormal-fp-math"="ieee,preserve-sign" "target-cpu"="sm_75" }
