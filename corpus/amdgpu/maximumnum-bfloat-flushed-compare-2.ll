; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "same_as": "maximumnum-bfloat-flushed-compare", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; The operands are vectors.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 8, "values": ["0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x8001", "0x0", "0x0", "0x0"]},
; LANEDIFF:           {"type": "bf16", "count": 8},
; LANEDIFF:           {"type": "bf16", "count": 8}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in1, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <8 x bfloat>, ptr addrspace(1) %in, align 16
  %load1 = load <8 x bfloat>, ptr %in1, align 16
  %float-bits = call nsz contract <8 x bfloat> @llvm.maximumnum.v8bf16(<8 x bfloat> %load, <8 x bfloat> %load1)
  store <8 x bfloat> %float-bits, ptr addrspace(1) %out, align 16
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x bfloat> @llvm.maximumnum.v8bf16(<8 x bfloat>, <8 x bfloat>) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
