; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 2, "same_as": "gisel-odd-wide-integers", "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x15b169e8c4ef3"]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [25, 0]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [13, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in11, ptr addrspace(1) %in12, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in11, align 8
  %sext = sext i64 %load to i129
  %load1 = load i128, ptr addrspace(1) %in12, align 16
  %zext = zext i128 %load1 to i129
  %urem = urem i129 %sext, %zext
  %wide-arithmetic = trunc i129 %urem to i128
  store i128 %wide-arithmetic, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
