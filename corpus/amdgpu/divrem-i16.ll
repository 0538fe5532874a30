; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "At -O0 the quotient and remainder of the same i16 operands become one node, which cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "values": [10]},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in35, ptr %in36, ptr %out37.divide, ptr %out39.divide) #0 {
entry:
  %load = load i16, ptr %in35, align 2
  %load1 = load i16, ptr %in36, align 2
  %srem = srem i16 %load1, %load
  store i16 %srem, ptr %out37.divide, align 2
  %divide16 = sdiv i16 %load1, %load
  store i16 %divide16, ptr %out39.divide, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
