; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "A signalling NaN that is a bitcast of two bfloat constants is taken to be quiet, so v_max returns a NaN for maximumnum.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/203560"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in, align 8
  %bitcast = bitcast <2 x bfloat> <bfloat 0xR40B0, bfloat 0xR7F80> to float
  %insertelement = insertelement <2 x float> %load, float %bitcast, i64 0
  %convert-and-pack13 = call <2 x float> @llvm.maximumnum.v2f32(<2 x float> %insertelement, <2 x float> zeroinitializer)
  store <2 x float> %convert-and-pack13, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maximumnum.v2f32(<2 x float>, <2 x float>) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
