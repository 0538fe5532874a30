; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 0, "same_as": "divrem-i16", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "values": [-65]},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %in1, ptr addrspace(1) %out2.divide, ptr addrspace(1) %out11.rotate) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in0, align 2
  %load1 = load i16, ptr addrspace(1) %in1, align 2
  %udiv = udiv i16 %load1, %load
  store i16 %udiv, ptr addrspace(1) %out2.divide, align 2
  %divide = urem i16 %load1, %load
  store i16 %divide, ptr addrspace(1) %out11.rotate, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
