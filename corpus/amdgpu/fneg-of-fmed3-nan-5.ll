; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 0, "same_as": "fneg-of-fmed3-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x7e00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x455c"]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in30, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in30, align 2
  %load1 = load half, ptr addrspace(1) %in, align 2
  %amdgcn.fmed3 = call half @llvm.amdgcn.fmed3.f16(half %load, half 0xHC55C, half %load1)
  %amdgcn-median5 = fneg half %amdgcn.fmed3
  store half %amdgcn-median5, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
