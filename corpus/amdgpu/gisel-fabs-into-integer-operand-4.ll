; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "same_as": "gisel-fabs-into-integer-operand", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x8000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in25, ptr addrspace(1) %in26, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in25, align 2
  %load1 = load half, ptr addrspace(1) %in26, align 2
  %fneg = fneg half %load1
  %copysign = call half @llvm.copysign.f16(half %load, half %fneg)
  store half %copysign, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)

attributes #0 = { "target-cpu"="gfx1151" }
