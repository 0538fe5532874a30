; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 0, "same_as": "gisel-bfe-width-unmasked", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           "0x402efe9",
; LANEDIFF:           "0x80000000",
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in, i32 %in1, i32 %in2) #0 {
entry:
  %amdgcn.sbfe = call i32 @llvm.amdgcn.sbfe.i32(i32 %in1, i32 %in2, i32 %in)
  store i32 %amdgcn.sbfe, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx1030" }
