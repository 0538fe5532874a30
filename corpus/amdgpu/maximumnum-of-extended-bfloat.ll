; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "An extension of bfloat is a shift but is taken to quiet NaNs, so v_max returns a NaN for maximumnum.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/82937"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "values": ["0x7fa0"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x0", "0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in39, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr %in39, align 2
  %fpext = fpext bfloat %load to float
  %insertelement = insertelement <2 x float> splat (float 0xC43D9EE880000000), float %fpext, i64 0
  %convert-and-pack3 = call <2 x float> @llvm.maximumnum.v2f32(<2 x float> %insertelement, <2 x float> zeroinitializer)
  store <2 x float> %convert-and-pack3, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maximumnum.v2f32(<2 x float>, <2 x float>) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
