; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 2, "same_as": "fixed-point-product-v2i16", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x i16>, ptr addrspace(1) %in1, align 4
  %fixed-point4 = call <2 x i16> @llvm.umul.fix.v2i16(<2 x i16> %load, <2 x i16> %load1, i32 2)
  store <2 x i16> %fixed-point4, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x i16> @llvm.umul.fix.v2i16(<2 x i16>, <2 x i16>, i32)

attributes #0 = { "target-cpu"="sm_120" }
