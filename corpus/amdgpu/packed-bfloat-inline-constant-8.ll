; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "same_as": "packed-bfloat-inline-constant", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2, "expect": ["0x0", "0x3f80"]},
; LANEDIFF:           {"type": "bf16", "count": 2, "values": ["0x0", "0x7f80"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in, align 4
  %maximumnum = call <2 x bfloat> @llvm.maximumnum.v2bf16(<2 x bfloat> %load, <2 x bfloat> splat (bfloat 0xR8000))
  %scale-and-clamp = call <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat> %maximumnum, <2 x bfloat> splat (bfloat 0xR3F80))
  store <2 x bfloat> %scale-and-clamp, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x bfloat> @llvm.maximumnum.v2bf16(<2 x bfloat>, <2 x bfloat>)

declare <2 x bfloat> @llvm.minimumnum.v2bf16(<2 x bfloat>, <2 x bfloat>)

attributes #0 = { "target-cpu"="gfx1250" }
