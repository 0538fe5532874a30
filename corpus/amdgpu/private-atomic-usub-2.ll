; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "same_as": "private-atomic-usub", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %local = alloca i32, align 4, addrspace(5)
  %atomicrmw = atomicrmw usub_sat ptr addrspace(5) %local, i8 86 monotonic, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
