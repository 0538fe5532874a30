; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 3, "same_as": "fract-of-infinity", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0xfc00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x3bff"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in1, align 2
  %minimumnum = call half @llvm.minimumnum.f16(half 0xHCABD, half %load)
  %floor = call half @llvm.floor.f16(half %minimumnum)
  %fsub = fsub half %minimumnum, %floor
  %minnum = call half @llvm.minnum.f16(half %fsub, half 0xH3BFF)
  store half %minnum, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.minimumnum.f16(half, half)

declare half @llvm.minnum.f16(half, half)

declare half @llvm.floor.f16(half)

attributes #0 = { "target-cpu"="gfx908" }
