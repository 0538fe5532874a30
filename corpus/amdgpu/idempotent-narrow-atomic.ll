; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "At -O0 a 16-bit atomicrmw that changes nothing is rewritten as an add, which is then not expanded.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %cells26.atomicrmw) #0 {
entry:
  %addrspacecast = addrspacecast ptr %cells26.atomicrmw to ptr addrspace(1)
  %atomicrmw17 = atomicrmw xor ptr addrspace(1) %addrspacecast, i16 0 release, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
