; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "On gfx908 a constant reaches an AGPR through a VGPR that has been given another value.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/149291"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 4},
; LANEDIFF:           {"type": "f32", "count": 6},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [-16]},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": [1555, 1555, 1555, 1555]},
; LANEDIFF:           {"type": "f32", "count": 4},
; LANEDIFF:           {"type": "f64", "count": 1},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in45, ptr addrspace(1) %in48, ptr addrspace(1) %out53.asm-early-clobber, ptr addrspace(1) %out54.asm-ties, ptr addrspace(1) %in3, ptr addrspace(1) %in4, i64 %in1) #0 {
entry:
  %load = load <4 x float>, ptr addrspace(1) %in3, align 16
  %load1 = load <4 x i16>, ptr addrspace(1) %in45, align 8
  %call = call { i64, <4 x i16>, <4 x float> } asm sideeffect "", "=a,=a,=v,2,1,0,~{v3},~{v21},~{v20},~{v7},~{v10},~{v21}"(<4 x float> %load, <4 x i16> %load1, i64 %in1)
  %load2 = load <6 x float>, ptr addrspace(1) %in48, align 32
  %load3 = load double, ptr addrspace(1) %in4, align 8
  %call4 = call { double, <6 x float>, <4 x i16> } asm "", "=v,=v,=a,2,1,0"(<4 x i16> splat (i16 1555), <6 x float> %load2, double %load3)
  %asm-ties18 = extractvalue { double, <6 x float>, <4 x i16> } %call4, 2
  store i32 -16, ptr addrspace(1) %out53.asm-early-clobber, align 4
  store <4 x i16> %asm-ties18, ptr addrspace(1) %out54.asm-ties, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
