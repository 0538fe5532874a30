; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "On gfx1250 an atomicrmw on private memory becomes a flat one, and is not expanded again where no instruction has it.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %local = alloca i8, align 1, addrspace(5)
  %fence = atomicrmw usub_cond ptr addrspace(5) %local, i8 -128 monotonic, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
