; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 3, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 4, "expect": ["0x8000", "0x0", "0x0", "0x8000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in48, ptr addrspace(1) %out) #0 {
entry:
  %load = load <4 x half>, ptr addrspace(1) %in48, align 8
  %shufflevector = shufflevector <4 x half> %load, <4 x half> <half 0xH7C00, half 0xH7C00, half 0xHCA80, half 0xH8000>, <4 x i32> <i32 7, i32 3, i32 2, i32 7>
  store <4 x half> %shufflevector, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
