; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "private-atomic-usub", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i32 %in) #0 {
entry:
  %local = alloca i32, align 4, addrspace(5)
  %atomicrmw = atomicrmw nand ptr addrspace(5) %local, i32 %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
