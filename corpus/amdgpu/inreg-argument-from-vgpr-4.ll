; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "same_as": "inreg-argument-from-vgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 3}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in21) #0 {
entry:
  %call = call i3 @function6(ptr addrspace(1) %in21)
  ret void
}

define internal i3 @function6(ptr addrspace(1) %0) #0 {
entry:
  %load = load <3 x half>, ptr addrspace(1) %0, align 8
  %call = call i3 @function5(<3 x half> %load)
  ret i3 0
}

define i3 @function5(<3 x half> inreg %0) #0 {
entry:
  ret i3 0
}

attributes #0 = { "target-cpu"="gfx942" }
