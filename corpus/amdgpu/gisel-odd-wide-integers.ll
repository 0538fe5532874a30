; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel cannot legalise many operations on integers of odd widths above 32 bits.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/150093"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load i128, ptr addrspace(1) %in1, align 16
  %trunc = trunc i128 %load to i102
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %trunc2 = trunc i8 %load1 to i1
  %select = select i1 %trunc2, i102 0, i102 %trunc
  %zext = zext i102 %select to i128
  store i128 %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
