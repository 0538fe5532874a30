; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "The mask of a copysign is dropped since only the sign of its fneg is used, so neg gets a NaN and loses that sign.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/219089"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0xcccd", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x3c01", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x8000", "0x8000"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x half>, ptr addrspace(1) %in1, align 4
  %copysign = call <2 x half> @llvm.copysign.v2f16(<2 x half> %load, <2 x half> %load1)
  %fneg = fneg <2 x half> %copysign
  %load2 = load <2 x half>, ptr addrspace(1) %in2, align 4
  %copysign3 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %load2, <2 x half> %fneg)
  store <2 x half> %copysign3, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)

attributes #0 = { "target-cpu"="sm_120" }
