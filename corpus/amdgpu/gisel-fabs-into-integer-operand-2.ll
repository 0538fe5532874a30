; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "same_as": "gisel-fabs-into-integer-operand", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "values": ["0xc22d9142"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x4e845b23"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr float, ptr addrspace(1) %in, i32 %tid
  %load = load float, ptr addrspace(1) %gep, align 4
  %fabs = call float @llvm.fabs.f32(float %load)
  %bitcast = bitcast float %fabs to i32
  %sitofp = sitofp i32 %bitcast to float
  store float %sitofp, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

declare float @llvm.fabs.f32(float)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
