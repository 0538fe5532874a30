; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "With true16, the high half of a scalar register is folded into a use that reads the low half.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/220858"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 3, "values": [0, 0, -1]},
; LANEDIFF:           {"type": "i8", "count": 4, "expect": [0, 0, 1, 0]},
; LANEDIFF:           {"type": "i8", "count": 4}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %table17.cached-neighbours, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i8>, ptr addrspace(1) %in, align 4
  %load1 = load <3 x i8>, ptr %table17.cached-neighbours, align 8, !invariant.load !0
  %sub = sub <3 x i8> %load, %load1
  store <3 x i8> %sub, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }

!0 = !{}
