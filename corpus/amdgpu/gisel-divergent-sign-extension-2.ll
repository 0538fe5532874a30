; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0xa022774e81f1c896"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0xffffffffff"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in22, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr %in22, align 8
  %trunc = trunc i64 %load to i40
  %divide-exactly3 = sdiv exact i40 %trunc, -337187555478
  %zext = zext i40 %divide-exactly3 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
