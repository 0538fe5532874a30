; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 0, "same_as": "misaligned-stack-temporary", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [-1]},
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %in4, ptr addrspace(1) %in5, ptr addrspace(1) %out7.vector-predicated, ptr addrspace(1) %in27, ptr addrspace(1) %in28, ptr addrspace(1) %out29.hint, i32 %in) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in1, align 8
  %load1 = load <2 x i8>, ptr addrspace(1) %in4, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %vector-rearrangement = call <2 x i32> @llvm.experimental.vector.compress.v2i32(<2 x i32> %load, <2 x i1> %trunc, <2 x i32> <i32 -1, i32 262143>)
  %load2 = load <4 x i8>, ptr addrspace(1) %in5, align 4
  %trunc3 = trunc <4 x i8> %load2 to <4 x i1>
  %shufflevector = shufflevector <2 x i32> %vector-rearrangement, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 1, i32 0>
  %vector-predicated1 = call i32 @llvm.vp.reduce.add.v4i32(i32 %in, <4 x i32> %shufflevector, <4 x i1> %trunc3, i32 4)
  store i32 %vector-predicated1, ptr addrspace(1) %out7.vector-predicated, align 4
  %load4 = load <4 x i32>, ptr addrspace(1) %in27, align 16
  %load5 = load <4 x i8>, ptr addrspace(1) %in28, align 4
  %trunc6 = trunc <4 x i8> %load5 to <4 x i1>
  %vector-rearrangement19 = call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %load4, <4 x i1> %trunc6, <4 x i32> splat (i32 -1))
  %extractelement = extractelement <4 x i32> %vector-rearrangement19, i64 0
  store i32 %extractelement, ptr addrspace(1) %out29.hint, align 4
  ret void
}

declare <2 x i32> @llvm.experimental.vector.compress.v2i32(<2 x i32>, <2 x i1>, <2 x i32>)

declare i32 @llvm.vp.reduce.add.v4i32(i32, <4 x i32>, <4 x i1>, i32)

declare <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32>, <4 x i1>, <4 x i32>)

attributes #0 = { "target-cpu"="sm_100a" }
