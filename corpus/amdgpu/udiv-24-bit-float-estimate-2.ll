; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "same_as": "udiv-24-bit-float-estimate", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": ["0xfffffe"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %divide-masked4 = urem i64 16777214, 16777215
  store i64 %divide-masked4, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
