; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "note": "VectorCombine shrinks a load to `<13 x i2>`, whose padding bits are then taken to be zero.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/185099"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [0, -2]},
; LANEDIFF:           {"type": "i8", "count": 4, "expect": [3, 3, 3, 3]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in31, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in31, align 4
  %bitcast104 = bitcast <2 x i16> %load to <16 x i2>
  %shufflevector = shufflevector <16 x i2> %bitcast104, <16 x i2> poison, <4 x i32> <i32 9, i32 10, i32 11, i32 12>
  %zext = zext <4 x i2> %shufflevector to <4 x i8>
  store <4 x i8> %zext, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
