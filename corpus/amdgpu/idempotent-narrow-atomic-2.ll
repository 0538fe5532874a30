; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 1, "same_as": "idempotent-narrow-atomic", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %cells5.contended-atomicrmw) local_unnamed_addr #0 {
entry:
  %atomicrmw = atomicrmw or ptr addrspace(1) %cells5.contended-atomicrmw, i16 0 release, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
