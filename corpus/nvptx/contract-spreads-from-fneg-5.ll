; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "passes": "default<O2>", "same_as": "contract-spreads-from-fneg", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x5231"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3e92"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x5721"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x5016"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %fneg = fneg half %load
  %load1 = load half, ptr addrspace(1) %in1, align 2
  %fmul = fmul half %fneg, %load1
  %load2 = load half, ptr addrspace(1) %in2, align 2
  %fadd = fadd nsz contract half %fmul, %load2
  store half %fadd, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
