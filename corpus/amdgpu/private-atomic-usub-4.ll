; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "same_as": "private-atomic-usub", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(float %in) #0 {
entry:
  %local = alloca i64, align 8, addrspace(5)
  %float-atomicrmw = atomicrmw fmaximum ptr addrspace(5) %local, float %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
