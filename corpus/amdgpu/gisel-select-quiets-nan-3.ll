; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 1, "same_as": "gisel-select-quiets-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x7d00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x7d00"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %fcmp = fcmp ole half 0xHC000, %load
  %select = select i1 %fcmp, half 0xHC000, half %load
  store half %select, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
