; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 3, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 2, "expect": ["0x8000", "0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in1, i32 %tid
  %load = load float, ptr addrspace(1) %gep, align 4
  %fptrunc = fptrunc float %load to bfloat
  %convert-and-pack4 = insertelement <2 x bfloat> splat (bfloat 0xR8000), bfloat %fptrunc, i64 1
  store <2 x bfloat> %convert-and-pack4, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
