; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [-1, "0xffffd5ef"]},
; LANEDIFF:           {"type": "i16", "count": 2, "values": ["0x2a10", 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %or = or <2 x i16> %load, splat (i16 -10769)
  %flagged-then-extended2 = sext <2 x i16> %or to <2 x i32>
  store <2 x i32> %flagged-then-extended2, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
