; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 3, "same_as": "interleave-not-widened", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 3},
; LANEDIFF:           {"type": "f64", "count": 3},
; LANEDIFF:           {"type": "f64", "count": 3},
; LANEDIFF:           {"type": "f64", "count": 12, "expect": ["0x0", "0xbfc710b706111b12", "0x0",
; LANEDIFF:            "0x0", "0x0", "0xbfc710b706111b12", "0x0", "0x0", "0x0",
; LANEDIFF:            "0xbfc710b706111b12", "0x0", "0x0"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in12, ptr addrspace(1) %in13, ptr addrspace(1) %in14, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x double>, ptr addrspace(1) %in12, align 32
  %load1 = load <3 x double>, ptr addrspace(1) %in13, align 32
  %load2 = load <3 x double>, ptr addrspace(1) %in14, align 32
  %vector.interleave4 = call <12 x double> @llvm.vector.interleave4.v12f64(<3 x double> %load, <3 x double> splat (double 0xBFC710B706111B12), <3 x double> %load1, <3 x double> %load2)
  store <12 x double> %vector.interleave4, ptr addrspace(1) %out, align 128
  ret void
}

declare <12 x double> @llvm.vector.interleave4.v12f64(<3 x double>, <3 x double>, <3 x double>, <3 x double>)

attributes #0 = { "target-cpu"="sm_120" }
