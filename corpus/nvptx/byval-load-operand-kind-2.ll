; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 3, "mllvm": ["-verify-machineinstrs"], "same_as": "byval-load-operand-kind", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out7.call-byval) #0 {
entry:
  %local = alloca { double, i32, i24 }, align 8
  call coldcc void @function1(ptr byval({ double, i32, i24 }) %local, ptr addrspace(1) %out7.call-byval)
  ret void
}

define internal coldcc void @function1(ptr byval({ double, i32, i24 }) %0, ptr addrspace(1) %1) #0 {
entry:
  %load = load i24, ptr %0, align 4
  %zext = zext i24 %load to i32
  store i32 %zext, ptr addrspace(1) %1, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_110" }
