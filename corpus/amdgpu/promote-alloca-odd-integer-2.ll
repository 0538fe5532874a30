; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "same_as": "promote-alloca-odd-integer", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %local.sroa.4 = alloca [6 x i8], align 4, addrspace(5)
  %local.sroa.4.0.local5.sroa.8.0.local5.sroa.8.0.local5.sroa.8.12. = load i45, ptr addrspace(5) %local.sroa.4, align 4
  %zext = zext i45 %local.sroa.4.0.local5.sroa.8.0.local5.sroa.8.0.local5.sroa.8.12. to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
