; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i128, ptr addrspace(1) %in, align 16
  %trunc = trunc i128 %load to i121
  %load1 = load i128, ptr addrspace(1) %in1, align 16
  %trunc2 = trunc i128 %load1 to i121
  %arithmetic = add i121 %trunc2, %trunc
  %sext = sext i121 %arithmetic to i128
  store i128 %sext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
