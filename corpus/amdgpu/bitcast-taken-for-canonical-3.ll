; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "bitcast-taken-for-canonical", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           "0xf55efc90",
; LANEDIFF:           "0xf55efc90"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in2, float %in1, float %in) #0 {
entry:
  %float-median = call float @llvm.maxnum.f32(float %in1, float %in)
  %bitcast = bitcast float %float-median to <2 x half>
  %load = load <2 x half>, ptr addrspace(1) %in2, align 4
  %float-lanes = call <2 x half> @llvm.maximumnum.v2f16(<2 x half> %bitcast, <2 x half> %load)
  store <2 x half> %float-lanes, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.maximumnum.v2f16(<2 x half>, <2 x half>) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
