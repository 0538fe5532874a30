; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 0, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x8000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(half %arg29, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %amdgcn-pack12 = insertelement <2 x half> <half poison, half 0xH8000>, half %arg29, i64 0
  store <2 x half> %amdgcn-pack12, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
