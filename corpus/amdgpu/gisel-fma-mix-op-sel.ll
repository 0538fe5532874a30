; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "v_fma_mix_f32 for the high half of a `<2 x half>` lacks op_sel and reads the low half.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/188287"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0xfc00"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x0", "0x7fc00000"]},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in12, ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in, align 8
  %load1 = load <2 x half>, ptr %in12, align 4
  %fpext = fpext <2 x half> %load1 to <2 x float>
  %load2 = load <2 x float>, ptr addrspace(1) %in1, align 8
  %mixed-precision4 = call <2 x float> @llvm.fma.v2f32(<2 x float> %load, <2 x float> %fpext, <2 x float> %load2)
  store <2 x float> %mixed-precision4, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>) #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
