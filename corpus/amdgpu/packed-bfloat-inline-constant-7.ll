; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "packed-bfloat-inline-constant", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": ["0x3f80", 0], "expect": ["0x3f80", 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %cells16.contended-float-atomicrmw) #0 {
entry:
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %gep = getelementptr i32, ptr %cells16.contended-float-atomicrmw, i32 %block
  %atomicrmw = atomicrmw fmin ptr %gep, <2 x bfloat> splat (bfloat 0xR3F80) monotonic, align 4
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx1250" }
