; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "va-arg-not-expanded", "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x659e987718aa7b4d"]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": [-1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in5, ptr addrspace(1) %in) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in5, align 8
  %load1 = load i64, ptr addrspace(1) %in, align 8
  %call-variadic = call i64 (i32, ...) @variadic(i32 0, i64 %load, i64 %load1)
  ret void
}

define internal i64 @variadic(i32 %0, ...) #0 {
entry:
  %local = alloca ptr, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  call void @llvm.va_start.p0(ptr %addrspacecast)
  %va_arg = va_arg ptr %addrspacecast, i64
  ret i64 %va_arg
}

declare void @llvm.va_start.p0(ptr)

attributes #0 = { "target-cpu"="gfx908" }
