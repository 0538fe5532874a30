; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 0, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "values": ["0x3e18fb5c"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           "0x4163"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in15, ptr addrspace(1) %out, float %in) #0 {
entry:
  %insertvalue = insertvalue { float, float } zeroinitializer, float %in, 1
  %call = call { float, float } @function4({ float, float } %insertvalue, ptr %in15)
  %extractvalue = extractvalue { float, float } %call, 1
  store float %extractvalue, ptr addrspace(1) %out, align 4
  ret void
}

define { float, float } @function4({ float, float } %0, ptr %1) #1 {
entry:
  %extractvalue = extractvalue { float, float } %0, 1
  %load = load float, ptr %1, align 4
  %fmul = fmul float %extractvalue, %load
  %insertvalue = insertvalue { float, float } %0, float %fmul, 1
  ret { float, float } %insertvalue
}

attributes #0 = { "target-cpu"="sm_121f" }
attributes #1 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_121f" }
