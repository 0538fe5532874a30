; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 2, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in7, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i128>, ptr addrspace(1) %in7, align 32
  %load1 = load i128, ptr addrspace(1) %in, align 16
  %insertelement = insertelement <2 x i128> %load, i128 %load1, i64 1
  store <2 x i128> %insertelement, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
