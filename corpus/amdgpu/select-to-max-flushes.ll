; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "Under a flushing mode a select becomes a min or max, which flushes the subnormal that was selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 1, "expect": ["0x1"]},
; LANEDIFF:           0,
; LANEDIFF:           1]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, double %in, double %in1) #0 {
entry:
  %fcmp = fcmp nnan ninf nsz contract ugt double %in, %in1
  %select = select i1 %fcmp, double %in, double %in1
  store double %select, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="gfx950" }
