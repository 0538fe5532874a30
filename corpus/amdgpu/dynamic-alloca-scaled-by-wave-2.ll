; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 1, "same_as": "dynamic-alloca-scaled-by-wave", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 4},
; LANEDIFF:           21,
; LANEDIFF:           8,
; LANEDIFF:           31,
; LANEDIFF:           17,
; LANEDIFF:           20]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16
@shared1 = internal addrspace(3) global [26 x i8] undef, align 16

define amdgpu_kernel void @k(ptr %out28.dynamic-array, ptr %out29.dynamic-array, ptr %out36.dynamic-array, ptr %out37.dynamic-array, i32 %in, i32 %in1, i32 %in2, i32 %in3, i32 %in4) #0 {
entry:
  %alloca = alloca i8, i32 %in1, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %alloca to ptr
  %dynamic-array = load i8, ptr %addrspacecast, align 1
  %alloca1 = alloca i8, i32 %in2, align 16, addrspace(5)
  %addrspacecast2 = addrspacecast ptr addrspace(5) %alloca1 to ptr
  %dynamic-array3 = load float, ptr %addrspacecast2, align 4
  %bitcast = bitcast float %dynamic-array3 to i32
  store i32 %bitcast, ptr addrspace(3) @shared, align 16
  %alloca3 = alloca i8, i32 %in3, align 4, addrspace(5)
  %addrspacecast4 = addrspacecast ptr addrspace(5) %alloca3 to ptr
  %dynamic-array4 = load <2 x float>, ptr %addrspacecast4, align 4
  store i8 %dynamic-array, ptr %out28.dynamic-array, align 1
  store <2 x float> %dynamic-array4, ptr %out29.dynamic-array, align 8
  %alloca5 = alloca i8, i32 %in4, align 64, addrspace(5)
  %addrspacecast6 = addrspacecast ptr addrspace(5) %alloca5 to ptr
  %alloca7 = alloca i8, i32 %in, align 64, addrspace(5)
  %addrspacecast8 = addrspacecast ptr addrspace(5) %alloca7 to ptr
  %load = load <4 x bfloat>, ptr %addrspacecast6, align 8
  %load9 = load half, ptr %addrspacecast8, align 64
  store half %load9, ptr %out36.dynamic-array, align 2
  store <4 x bfloat> %load, ptr %out37.dynamic-array, align 8
  %alloca10 = alloca i8, i32 %in2, align 64, addrspace(5)
  %addrspacecast11 = addrspacecast ptr addrspace(5) %alloca10 to ptr
  %dynamic-array7 = load half, ptr %addrspacecast11, align 64
  %bitcast12 = bitcast half %dynamic-array7 to i16
  %trunc = trunc i16 %bitcast12 to i8
  call void @llvm.memset.p3.i64(ptr addrspace(3) @shared1, i8 %trunc, i64 26, i1 false)
  ret void
}

declare void @llvm.memset.p3.i64(ptr addrspace(3), i8, i64, i1)

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
