; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <4 x i64>, ptr addrspace(1) %in, align 32
  %trunc = trunc <4 x i64> %load to <4 x i63>
  %load1 = load i128, ptr addrspace(1) %in1, align 16
  %load2 = load i128, ptr addrspace(1) %in2, align 16
  %lshr = lshr i128 %load1, %load2
  %trunc3 = trunc i128 %lshr to i63
  %.splatinsert3 = insertelement <4 x i63> poison, i63 %trunc3, i64 0
  %icmp = icmp slt <4 x i63> %trunc, %.splatinsert3
  %zext = zext <4 x i1> %icmp to <4 x i8>
  store <4 x i8> %zext, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
