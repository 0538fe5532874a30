; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 0, "same_as": "interleave-not-expanded", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 16},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x0", "0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in30, ptr addrspace(1) %out) #0 {
entry:
  %load = load <16 x float>, ptr %in30, align 64
  %vector.deinterleave8 = call { <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float> } @llvm.vector.deinterleave8.v16f32(<16 x float> %load)
  %vector-interleaving = extractvalue { <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float> } %vector.deinterleave8, 5
  store <2 x float> %vector-interleaving, ptr addrspace(1) %out, align 8
  ret void
}

declare { <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float>, <2 x float> } @llvm.vector.deinterleave8.v16f32(<16 x float>)

attributes #0 = { "target-cpu"="gfx1151" }
