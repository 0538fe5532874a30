; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "An unsigned absolute difference with a large constant becomes a signed abs of the difference.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [-1, -1]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in17, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in17, align 8
  %icmp = icmp ugt <2 x i32> %load, splat (i32 -1)
  %sub = sub <2 x i32> %load, splat (i32 -1)
  %sub1 = sub <2 x i32> splat (i32 -1), %load
  %select = select <2 x i1> %icmp, <2 x i32> %sub, <2 x i32> %sub1
  store <2 x i32> %select, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
