; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 3, "same_as": "frem-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out4.float-min-max, ptr %out61.mixed-precision, ptr addrspace(1) %in1, ptr addrspace(1) %in) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %frem2 = frem bfloat %load, 0xRBD54
  store bfloat %frem2, ptr %out4.float-min-max, align 2
  %load1 = load bfloat, ptr addrspace(1) %in1, align 2
  %mixed-precision33 = call nnan ninf contract bfloat @llvm.minimum.bf16(bfloat %load1, bfloat 0xR3F80)
  store bfloat %mixed-precision33, ptr %out61.mixed-precision, align 2
  ret void
}

declare bfloat @llvm.minimum.bf16(bfloat, bfloat)

attributes #0 = { "target-cpu"="gfx908" }
