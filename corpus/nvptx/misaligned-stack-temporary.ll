; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "The stack slot through which a vector is compressed is less aligned than the store to it.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/200622"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 3},
; LANEDIFF:           {"type": "bf16", "count": 3},
; LANEDIFF:           {"type": "bf16", "count": 3, "expect": ["0x0", "0x0", "0x0"]},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in12, ptr addrspace(1) %in13, ptr addrspace(1) %out16.vector-packed-access, ptr addrspace(1) %in17, ptr addrspace(1) %in18, ptr addrspace(1) %in19, ptr addrspace(1) %out20.vector-rearrangement) local_unnamed_addr #0 {
entry:
  %local = alloca [6 x i8], align 2
  %load = load <3 x i8>, ptr addrspace(1) %in12, align 4
  %trunc = trunc <3 x i8> %load to <3 x i1>
  %load1 = load <3 x bfloat>, ptr addrspace(1) %in13, align 8
  %vector-packed-access = call <3 x bfloat> @llvm.masked.expandload.v3bf16(ptr %local, <3 x i1> %trunc, <3 x bfloat> %load1)
  store <3 x bfloat> %vector-packed-access, ptr addrspace(1) %out16.vector-packed-access, align 8
  %load2 = load <4 x i32>, ptr addrspace(1) %in17, align 16
  %load3 = load <4 x i8>, ptr addrspace(1) %in18, align 4
  %trunc4 = trunc <4 x i8> %load3 to <4 x i1>
  %load5 = load <4 x i32>, ptr addrspace(1) %in19, align 16
  %vector-rearrangement1 = tail call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %load2, <4 x i1> %trunc4, <4 x i32> %load5)
  store <4 x i32> %vector-rearrangement1, ptr addrspace(1) %out20.vector-rearrangement, align 16
  ret void
}

declare <3 x bfloat> @llvm.masked.expandload.v3bf16(ptr, <3 x i1>, <3 x bfloat>)

declare <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32>, <4 x i1>, <4 x i32>)

attributes #0 = { "target-cpu"="sm_110" }
