; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 3, "same_as": "gisel-fixed-point", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 4},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i16", "count": 4, "values": [4, 1, 4, 32]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in11, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x i16>, ptr %in11, align 8
  %load1 = load <4 x i16>, ptr addrspace(1) %in, align 8
  %fixed-point12 = call <4 x i16> @llvm.udiv.fix.v4i16(<4 x i16> %load, <4 x i16> %load1, i32 5)
  store <4 x i16> %fixed-point12, ptr addrspace(1) %out, align 8
  ret void
}

declare <4 x i16> @llvm.udiv.fix.v4i16(<4 x i16>, <4 x i16>, i32)

attributes #0 = { "target-cpu"="gfx1201" }
