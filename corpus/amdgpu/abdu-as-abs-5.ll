; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 0, "same_as": "abdu-as-abs", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [-1]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %icmp = icmp ugt i64 %in, -1
  %sub = sub i64 %in, -1
  %sub1 = sub i64 -1, %in
  %select = select i1 %icmp, i64 %sub, i64 %sub1
  store i64 %select, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
