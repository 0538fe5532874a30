; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 0, "same_as": "copy-of-half-a-register", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 1, "values": ["0x800c127e6b636935"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x8000"]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in36, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load half, ptr addrspace(1) %in, align 2
  %gep = getelementptr i64, ptr addrspace(1) %in36, i32 %tid
  %load1 = load double, ptr addrspace(1) %gep, align 8
  %fptrunc = fptrunc double %load1 to half
  %copysign = call half @llvm.copysign.f16(half %load, half %fptrunc)
  store half %copysign, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
