; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot legalise a reassociated llvm.vector.reduce.fadd.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/223909"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 5},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xc0000000"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr addrspace(1) %out) #0 {
entry:
  %load = load <5 x float>, ptr addrspace(1) %in14, align 32
  %vector.reduce.fadd = call reassoc ninf nsz contract float @llvm.vector.reduce.fadd.v5f32(float -2.000000e+00, <5 x float> %load)
  store float %vector.reduce.fadd, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v5f32(float, <5 x float>) #1

attributes #0 = { "target-cpu"="gfx1201" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
