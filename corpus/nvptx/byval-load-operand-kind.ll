; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 3, "mllvm": ["-verify-machineinstrs"], "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "An access to a byval parameter gets a symbol where the machine verifier wants a register.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out50.call-byval) #0 {
entry:
  %local7 = alloca { { <2 x i8>, float, i32, i32 }, <4 x i8>, <4 x bfloat> }, align 8
  call void @function7(ptr byval({ { <2 x i8>, float, i32, i32 }, <4 x i8>, <4 x bfloat> }) %local7, ptr addrspace(1) %out50.call-byval)
  ret void
}

define void @function7(ptr byval({ { <2 x i8>, float, i32, i32 }, <4 x i8>, <4 x bfloat> }) %0, ptr addrspace(1) %1) #0 {
entry:
  %load = load i32, ptr %0, align 8
  store i32 %load, ptr addrspace(1) %1, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_121f" }
