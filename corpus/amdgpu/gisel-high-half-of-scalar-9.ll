; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 0, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [0, "0xaf60"]},
; LANEDIFF:           {"type": "i16", "count": 2, "values": [0, "0xaf60"]},
; LANEDIFF:           {"type": "i16", "count": 2, "values": [0, 1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x i16>, ptr addrspace(1) %in1, align 4
  %mul = mul <2 x i16> %load1, %load
  %flagged-then-extended = zext <2 x i16> %mul to <2 x i32>
  store <2 x i32> %flagged-then-extended, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
