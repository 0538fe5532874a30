; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 2, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in, align 8
  %trunc = trunc i64 %load to i40
  %load1 = load i64, ptr addrspace(1) %in1, align 8
  %trunc2 = trunc i64 %load1 to i40
  %add = add i40 %trunc2, %trunc
  %icmp = icmp sgt i40 %add, 2
  %zext = zext i1 %icmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
