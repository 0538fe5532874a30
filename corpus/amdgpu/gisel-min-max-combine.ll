; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel's combiner crashes on a minnum of a maxnum on gfx1250.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/211456"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in10, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr %in10, align 2
  %amdgcn.fract = call half @llvm.amdgcn.fract.f16(half %load)
  %maxnum = call half @llvm.maxnum.f16(half %amdgcn.fract, half 0xH0000)
  %amdgcn-fraction62 = call half @llvm.minnum.f16(half %maxnum, half 0xH3C00)
  store half %amdgcn-fraction62, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.amdgcn.fract.f16(half)

declare half @llvm.maxnum.f16(half, half)

declare half @llvm.minnum.f16(half, half)

attributes #0 = { "target-cpu"="gfx1250" }
