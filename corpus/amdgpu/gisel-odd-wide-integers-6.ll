; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in41, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr %in41, align 8
  %trunc = trunc i64 %load to i43
  %divide-by-constant22 = srem i43 %trunc, -256
  %zext = zext i43 %divide-by-constant22 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
