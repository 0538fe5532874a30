; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "packed-bfloat-inline-constant", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2},
; LANEDIFF:           {"type": "bf16", "count": 2, "expect": ["0x3f80", "0x0"]},
; LANEDIFF:           {"type": "bf16", "count": 2},
; LANEDIFF:           {"type": "bf16", "count": 2, "values": ["0x4000", "0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in4, ptr addrspace(1) %out, ptr addrspace(1) %in1, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x bfloat>, ptr %in4, align 4
  %load1 = load <2 x bfloat>, ptr addrspace(1) %in1, align 4
  %load2 = load <2 x bfloat>, ptr addrspace(1) %in, align 4
  %fma3 = call <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat> %load1, <2 x bfloat> %load, <2 x bfloat> %load2)
  %fma = fneg <2 x bfloat> %fma3
  %fneg = fneg <2 x bfloat> %fma
  %minimumnum = call <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat> %fneg, <2 x bfloat> splat (bfloat 0xR3F80))
  store <2 x bfloat> %minimumnum, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)

declare <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat>, <2 x bfloat>)

attributes #0 = { "target-cpu"="gfx1250" }
