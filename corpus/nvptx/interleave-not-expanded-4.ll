; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 0, "same_as": "interleave-not-expanded", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 16, "expect": [-7174, 0, 194, 27, 0, 0, "0xc001",
; LANEDIFF:            "0x7b60", -7174, 0, "0x7fff", 27, 0, 0, "0xc001", "0x7b60"]},
; LANEDIFF:           {"type": "i16", "count": 2}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in4, ptr %in5, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i16>, ptr %in4, align 4
  %load1 = load <2 x i16>, ptr %in5, align 4
  %load2 = load <2 x i16>, ptr addrspace(1) %in, align 4
  %vector.interleave8 = call <16 x i16> @llvm.vector.interleave8.v16i16(<2 x i16> splat (i16 -7174), <2 x i16> %load, <2 x i16> <i16 194, i16 32767>, <2 x i16> splat (i16 27), <2 x i16> %load1, <2 x i16> %load2, <2 x i16> splat (i16 -16383), <2 x i16> splat (i16 31584))
  store <16 x i16> %vector.interleave8, ptr addrspace(1) %out, align 32
  ret void
}

declare <16 x i16> @llvm.vector.interleave8.v16i16(<2 x i16>, <2 x i16>, <2 x i16>, <2 x i16>, <2 x i16>, <2 x i16>, <2 x i16>, <2 x i16>)

attributes #0 = { "target-cpu"="sm_90a" }
