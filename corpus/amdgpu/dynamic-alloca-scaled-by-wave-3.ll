; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 1, "same_as": "dynamic-alloca-scaled-by-wave", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 41},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           16,
; LANEDIFF:           {"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out29.memset, ptr addrspace(1) %region30.memset, ptr addrspace(1) %region54.memset, ptr addrspace(1) %out56.hint, i32 %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %local15 = alloca [161 x i8], align 4, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local15 to ptr
  %local7 = alloca [22 x i8], align 4, addrspace(5)
  %addrspacecast1 = addrspacecast ptr addrspace(5) %local7 to ptr
  %local4 = alloca [35 x i8], align 16, addrspace(5)
  %addrspacecast2 = addrspacecast ptr addrspace(5) %local4 to ptr
  %local2 = alloca [34 x i8], align 1, addrspace(5)
  %memset3 = load i64, ptr addrspace(5) %local2, align 1
  %memset5 = load half, ptr %addrspacecast2, align 8
  store half %memset5, ptr addrspace(1) %out29.memset, align 2
  store i64 %memset3, ptr addrspace(1) %region30.memset, align 2
  call void @llvm.memset.p0.i64(ptr %addrspacecast1, i8 %load, i64 11, i1 false)
  %alloca = alloca i8, i32 %in, align 4, addrspace(5)
  %addrspacecast3 = addrspacecast ptr addrspace(5) %alloca to ptr
  %dynamic-array = load i8, ptr %addrspacecast3, align 4
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region54.memset, ptr %addrspacecast, i64 161, i1 false)
  store i8 %dynamic-array, ptr addrspace(1) %out56.hint, align 1
  ret void
}

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
