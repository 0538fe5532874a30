; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "passes": "default<O2>", "same_as": "contract-spreads-from-fneg", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x4"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x401"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x1", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x5bff", "0x0"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in5, ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x half>, ptr addrspace(1) %in5, align 4
  %fneg = fneg <2 x half> %load1
  %shufflevector = shufflevector <2 x half> %load1, <2 x half> %fneg, <2 x i32> <i32 3, i32 0>
  %load2 = load <2 x half>, ptr addrspace(1) %in1, align 4
  %fmul = fmul <2 x half> %shufflevector, %load2
  %float-lanes4 = fsub nsz contract <2 x half> %load, %fmul
  %extractelement = extractelement <2 x half> %float-lanes4, i64 0
  store half %extractelement, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
