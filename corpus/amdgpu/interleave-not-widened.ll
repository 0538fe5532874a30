; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/214313"}, "note": "Type legalisation cannot widen the result of an interleave."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 3},
; LANEDIFF:           {"type": "i16", "count": 3},
; LANEDIFF:           {"type": "i16", "count": 3},
; LANEDIFF:           {"type": "i16", "count": 12, "expect": [0, 0, 0, "0x4889", 0, 0, 0,
; LANEDIFF:            "0x4889", 0, 0, 0, "0x4889"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %in3, ptr addrspace(1) %in4, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x i16>, ptr addrspace(1) %in2, align 8
  %load1 = load <3 x i16>, ptr addrspace(1) %in3, align 8
  %load2 = load <3 x i16>, ptr addrspace(1) %in4, align 8
  %vector.interleave4 = call <12 x i16> @llvm.vector.interleave4.v12i16(<3 x i16> %load, <3 x i16> %load1, <3 x i16> %load2, <3 x i16> splat (i16 18569))
  store <12 x i16> %vector.interleave4, ptr addrspace(1) %out, align 32
  ret void
}

declare <12 x i16> @llvm.vector.interleave4.v12i16(<3 x i16>, <3 x i16>, <3 x i16>, <3 x i16>)

attributes #0 = { "target-cpu"="gfx1030" }
