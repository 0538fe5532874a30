; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 1, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 3, "expect": ["0xc302", "0xc301", "0xc302"]},
; LANEDIFF:           {"type": "i16", "count": 3, "values": [0, "0xc301", 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i16>, ptr addrspace(1) %in, align 8
  %icmp = icmp slt <3 x i16> %load, splat (i16 -15614)
  %select = select <3 x i1> %icmp, <3 x i16> %load, <3 x i16> splat (i16 -15614)
  store <3 x i16> %select, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
