; LANEDIFF-RECORD: {"format": 1, "target": "sm_89", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201156"}, "note": "The va_arg instruction loads from local memory through a generic address."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(double %in) #0 {
entry:
  %call-variadic = call double (i32, ...) @variadic(i32 0, double %in)
  ret void
}

define internal double @variadic(i32 %0, ...) #0 {
entry:
  %local = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr %local)
  %va_arg = va_arg ptr %local, double
  ret double %va_arg
}

declare void @llvm.va_start.p0(ptr)

attributes #0 = { "target-cpu"="sm_89" }
