; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201156"}, "note": "The va_arg instruction is not expanded, and cannot be selected."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(double %in) #0 {
entry:
  %call-variadic = call double (i32, ...) @variadic(i32 0, double %in)
  ret void
}

define internal double @variadic(i32 %0, ...) #0 {
entry:
  %local = alloca ptr, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  call void @llvm.va_start.p0(ptr %addrspacecast)
  %va_arg = va_arg ptr %addrspacecast, double
  ret double %va_arg
}

declare void @llvm.va_start.p0(ptr)

attributes #0 = { "target-cpu"="gfx1250" }
