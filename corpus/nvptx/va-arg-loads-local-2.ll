; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 1, "same_as": "va-arg-loads-local", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %in) #0 {
entry:
  %call-variadic = call i64 (i32, ...) @variadic(i32 0, i64 %in)
  ret void
}

define internal i64 @variadic(i32 %0, ...) #0 {
entry:
  %local1 = alloca ptr, align 8
  %local = alloca ptr, align 8
  call void @llvm.va_start.p0(ptr %local)
  call void @llvm.va_copy.p0(ptr %local1, ptr %local)
  %va_arg = va_arg ptr %local1, i64
  ret i64 %va_arg
}

declare void @llvm.va_start.p0(ptr)

declare void @llvm.va_copy.p0(ptr, ptr)

attributes #0 = { "target-cpu"="sm_100" }
