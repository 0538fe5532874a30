; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 2, "same_as": "lrint-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "bf16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %llrint = call i32 @llvm.llrint.i32.bf16(bfloat %load)
  store i32 %llrint, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.llrint.i32.bf16(bfloat)

attributes #0 = { "target-cpu"="gfx1151" }
