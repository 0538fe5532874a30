; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 1, "same_as": "misaligned-stack-temporary", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %in3, ptr addrspace(1) %in4, ptr addrspace(1) %out5.vector-rearrangement, ptr addrspace(1) %in15, ptr addrspace(1) %in16, ptr addrspace(1) %out20.vector-rearrangement) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in2, align 4
  %load1 = load <2 x i8>, ptr addrspace(1) %in3, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %load2 = load <2 x half>, ptr addrspace(1) %in4, align 4
  %vector-rearrangement1 = call <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half> %load, <2 x i1> %trunc, <2 x half> %load2)
  store <2 x half> %vector-rearrangement1, ptr addrspace(1) %out5.vector-rearrangement, align 4
  %load3 = load <4 x i32>, ptr addrspace(1) %in15, align 16
  %load4 = load <4 x i8>, ptr addrspace(1) %in16, align 4
  %trunc5 = trunc <4 x i8> %load4 to <4 x i1>
  %vector-rearrangement3 = call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %load3, <4 x i1> %trunc5, <4 x i32> %load3)
  store <4 x i32> %vector-rearrangement3, ptr addrspace(1) %out20.vector-rearrangement, align 16
  ret void
}

declare <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half>, <2 x i1>, <2 x half>)

declare <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32>, <4 x i1>, <4 x i32>)

attributes #0 = { "target-cpu"="sm_103f" }
