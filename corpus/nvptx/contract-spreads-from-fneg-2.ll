; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "passes": "default<O2>", "same_as": "contract-spreads-from-fneg", "reduced": true, "verdicts": {"16": "crash", "19": "wrong-code", "22": "wrong-code"}}
; The type is bfloat.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "values": ["0x3eae"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0xc103"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "values": ["0x41c8"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %load1 = load bfloat, ptr addrspace(1) %in2, align 2
  %fmul = fmul bfloat %load, %load1
  %fneg = fneg bfloat %fmul
  %fadd = fadd nnan contract bfloat %load1, %fneg
  store bfloat %fadd, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
