; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Compressing a vector of half leaves an integer constant of a float type, which cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x5282", "0x5282"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in6, ptr %in7, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr %in6, align 4
  %load1 = load <2 x i8>, ptr %in7, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %vector-rearrangement = call <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half> %load, <2 x i1> %trunc, <2 x half> splat (half 0xH5282))
  store <2 x half> %vector-rearrangement, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.experimental.vector.compress.v2f16(<2 x half>, <2 x i1>, <2 x half>)

attributes #0 = { "target-cpu"="sm_100" }
