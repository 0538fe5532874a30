; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 0, "same_as": "med3-of-tree-with-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x800001"]},
; LANEDIFF:           "0x7fc00000",
; LANEDIFF:           "0x800001",
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, float %in1, float %in2) #0 {
entry:
  %minnum = call float @llvm.minnum.f32(float %in, float %in1)
  %maxnum = call float @llvm.maxnum.f32(float %in, float %in1)
  %minnum1 = call nnan ninf nsz contract float @llvm.minnum.f32(float %maxnum, float %in2)
  %float-median17 = call nnan ninf contract float @llvm.maxnum.f32(float %minnum, float %minnum1)
  store float %float-median17, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

attributes #0 = { "target-cpu"="gfx908" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
