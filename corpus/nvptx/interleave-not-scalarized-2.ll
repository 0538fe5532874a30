; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 1, "same_as": "interleave-not-scalarized", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 16, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x3fc800088b831c3e", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x3fc800088b831c3e", "0x0", "0x0"]},
; LANEDIFF:           {"type": "f64", "count": 2}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in19, ptr addrspace(1) %in20, ptr addrspace(1) %in21, ptr addrspace(1) %in22, ptr addrspace(1) %in23, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x double>, ptr addrspace(1) %in, align 16
  %load1 = load <2 x double>, ptr addrspace(1) %in19, align 16
  %load2 = load <2 x double>, ptr addrspace(1) %in20, align 16
  %load3 = load <2 x double>, ptr addrspace(1) %in21, align 16
  %load4 = load <2 x double>, ptr addrspace(1) %in22, align 16
  %load5 = load <2 x double>, ptr addrspace(1) %in23, align 16
  %vector.interleave8 = call <16 x double> @llvm.vector.interleave8.v16f64(<2 x double> %load, <2 x double> %load1, <2 x double> %load2, <2 x double> %load3, <2 x double> %load4, <2 x double> splat (double 0x3FC800088B831C3E), <2 x double> %load2, <2 x double> %load5)
  store <16 x double> %vector.interleave8, ptr addrspace(1) %out, align 128
  ret void
}

declare <16 x double> @llvm.vector.interleave8.v16f64(<2 x double>, <2 x double>, <2 x double>, <2 x double>, <2 x double>, <2 x double>, <2 x double>, <2 x double>)

attributes #0 = { "target-cpu"="sm_70" }
