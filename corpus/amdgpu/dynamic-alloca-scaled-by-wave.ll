; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201142"}, "note": "A dynamic alloca takes 64 times its size, as if the stack were not per lane, so 150 bytes overflow a stack of 16 KiB."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           16,
; LANEDIFF:           31,
; LANEDIFF:           25,
; LANEDIFF:           13,
; LANEDIFF:           17,
; LANEDIFF:           29]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out20.dynamic-array, ptr addrspace(1) %out21.dynamic-array, ptr addrspace(1) %out33.dynamic-array, ptr addrspace(1) %in46, i32 %in, i32 %in1, i32 %in2, i32 %in4, i32 %in3, i32 %in5) #0 {
entry:
  %alloca = alloca i8, i32 %in, align 64, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %alloca to ptr
  %alloca1 = alloca i8, i32 %in1, align 64, addrspace(5)
  %addrspacecast2 = addrspacecast ptr addrspace(5) %alloca1 to ptr
  %load = load float, ptr %addrspacecast, align 2
  %dynamic-array2 = load float, ptr %addrspacecast2, align 8
  store float %load, ptr addrspace(1) %out20.dynamic-array, align 4
  store float %dynamic-array2, ptr addrspace(1) %out21.dynamic-array, align 4
  %alloca3 = alloca i8, i32 %in3, align 64, addrspace(5)
  %addrspacecast4 = addrspacecast ptr addrspace(5) %alloca3 to ptr
  %load5 = load i32, ptr %addrspacecast4, align 64
  store i32 %load5, ptr addrspace(1) %out33.dynamic-array, align 4
  %alloca6 = alloca i8, i32 %in2, align 1, addrspace(5)
  %addrspacecast7 = addrspacecast ptr addrspace(5) %alloca6 to ptr
  %dynamic-array4 = load volatile half, ptr %addrspacecast7, align 1
  %alloca8 = alloca i8, i32 %in4, align 2, addrspace(5)
  %addrspacecast9 = addrspacecast ptr addrspace(5) %alloca8 to ptr
  %dynamic-array5 = load <2 x float>, ptr %addrspacecast9, align 2
  %alloca10 = alloca i8, i32 %in5, align 8, addrspace(5)
  %addrspacecast11 = addrspacecast ptr addrspace(5) %alloca10 to ptr
  %bitcast = bitcast <2 x float> %dynamic-array5 to i64
  store i64 %bitcast, ptr %addrspacecast11, align 8
  %load12 = load <2 x float>, ptr addrspace(1) %in46, align 8
  store <2 x float> %load12, ptr %addrspacecast11, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
