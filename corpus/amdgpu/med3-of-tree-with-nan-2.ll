; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "same_as": "med3-of-tree-with-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 2, "values": ["0x0", "0xffffffff"]},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2, float %in3) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in, align 8
  %load1 = load <2 x float>, ptr addrspace(1) %in1, align 8
  %load2 = load <2 x float>, ptr addrspace(1) %in2, align 8
  %float-lanes3 = call <2 x float> @llvm.fma.v2f32(<2 x float> %load, <2 x float> %load1, <2 x float> %load2)
  %extractelement = extractelement <2 x float> %float-lanes3, i64 1
  %minnum = call float @llvm.minnum.f32(float %extractelement, float %in3)
  %maxnum = call float @llvm.maxnum.f32(float %extractelement, float %in3)
  %minnum3 = call float @llvm.minnum.f32(float %maxnum, float 0xBFB9974020000000)
  %float-median14 = call float @llvm.maxnum.f32(float %minnum, float %minnum3)
  store float %float-median14, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
