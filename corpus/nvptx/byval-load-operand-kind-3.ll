; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 2, "mllvm": ["-verify-machineinstrs"], "same_as": "byval-load-operand-kind", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 48},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x0"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr byval({ { i32, <4 x half>, i32, double }, half, i64 }) %arg28, ptr addrspace(1) %out30.kernel-byval) #0 {
entry:
  call void @function2(ptr byval({ { i32, <4 x half>, i32, double }, half, i64 }) %arg28, ptr addrspace(1) %out30.kernel-byval)
  ret void
}

define internal void @function2(ptr byval({ { i32, <4 x half>, i32, double }, half, i64 }) %0, ptr addrspace(1) %1) #0 {
entry:
  %load = load half, ptr %0, align 8
  store half %load, ptr addrspace(1) %1, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_86" }
