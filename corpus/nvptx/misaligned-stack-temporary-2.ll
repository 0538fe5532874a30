; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 0, "same_as": "misaligned-stack-temporary", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 8},
; LANEDIFF:           {"type": "i8", "count": 8},
; LANEDIFF:           {"type": "i16", "count": 8},
; LANEDIFF:           {"type": "i16", "count": 8, "expect": [0, 0, 0, 0, 0, 0, 0, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in16, ptr addrspace(1) %in17, ptr addrspace(1) %in20, ptr addrspace(1) %in21, ptr addrspace(1) %in22, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i8>, ptr addrspace(1) %in16, align 2
  %load1 = load <2 x i8>, ptr addrspace(1) %in17, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %vector-rearrangement8 = call <2 x i8> @llvm.experimental.vector.compress.v2i8(<2 x i8> %load, <2 x i1> %trunc, <2 x i8> %load)
  call void (...) @llvm.fake.use(<2 x i8> %vector-rearrangement8)
  %load2 = load <8 x i16>, ptr addrspace(1) %in20, align 16
  %load3 = load <8 x i8>, ptr addrspace(1) %in21, align 8
  %trunc4 = trunc <8 x i8> %load3 to <8 x i1>
  %load5 = load <8 x i16>, ptr addrspace(1) %in22, align 16
  %vector-rearrangement10 = call <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16> %load2, <8 x i1> %trunc4, <8 x i16> %load5)
  store <8 x i16> %vector-rearrangement10, ptr addrspace(1) %out, align 16
  ret void
}

declare <2 x i8> @llvm.experimental.vector.compress.v2i8(<2 x i8>, <2 x i1>, <2 x i8>)

declare void @llvm.fake.use(...)

declare <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16>, <8 x i1>, <8 x i16>)

attributes #0 = { "target-cpu"="sm_80" }
