; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "fma-mixlo-bfloat-negative-zero", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 4, "values": ["0x0", "0x0", "0x0", "0xc0a0"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x8000"]},
; LANEDIFF:           {"type": "bf16", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in30, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x bfloat>, ptr %in30, align 8
  %load1 = load bfloat, ptr addrspace(1) %in, align 2
  %float-reduce11 = call bfloat @llvm.vector.reduce.fmul.v4bf16(bfloat %load1, <4 x bfloat> %load)
  store bfloat %float-reduce11, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare bfloat @llvm.vector.reduce.fmul.v4bf16(bfloat, <4 x bfloat>) #1

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
