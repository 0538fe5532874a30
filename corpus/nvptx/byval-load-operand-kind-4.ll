; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 3, "mllvm": ["-verify-machineinstrs"], "same_as": "byval-load-operand-kind", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out21.call-byval) #0 {
entry:
  %local3 = alloca <{ float, i16 }>, align 1
  call void @function4(ptr byval(<{ float, i16 }>) %local3, ptr %out21.call-byval)
  ret void
}

define void @function4(ptr byval(<{ float, i16 }>) %0, ptr %1) #0 {
entry:
  %load = load <{ float, i16 }>, ptr %0, align 1
  %extractvalue = extractvalue <{ float, i16 }> %load, 0
  store float %extractvalue, ptr %1, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_86" }
