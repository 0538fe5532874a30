; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 1, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x4a37d15e92999295"]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr addrspace(1) %in18, ptr addrspace(1) %in19, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in14, align 8
  %asm-ties3 = call <2 x float> asm "", "=v,0,~{v4}"(<2 x float> %load)
  %load1 = load i64, ptr addrspace(1) %in18, align 8
  %trunc = trunc i64 %load1 to i56
  %load2 = load i64, ptr addrspace(1) %in19, align 8
  %trunc3 = trunc i64 %load2 to i56
  %icmp = icmp sge i56 %trunc, %trunc3
  %zext = zext i1 %icmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
