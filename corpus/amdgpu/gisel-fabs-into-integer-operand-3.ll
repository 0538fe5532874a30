; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-fabs-into-integer-operand", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0xff80ff00"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %amdgcn-median = fneg float %in
  %bitcast = bitcast float %amdgcn-median to i32
  %amdgcn-permute2 = call i32 @llvm.amdgcn.perm(i32 %bitcast, i32 -593654270, i32 235343364)
  store i32 %amdgcn-permute2, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.perm(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx90a" }
