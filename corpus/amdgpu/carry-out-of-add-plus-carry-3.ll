; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "same_as": "carry-out-of-add-plus-carry", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           "0x34aafb02",
; LANEDIFF:           "0xfffffff9"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in1, i32 %in) local_unnamed_addr #0 {
entry:
  %add = add i32 %in1, %in
  %xor = xor i32 %in1, -1
  %icmp = icmp ugt i32 %in, %xor
  %zext = zext i1 %icmp to i32
  %add1 = add i32 %add, %zext
  %icmp2 = icmp ult i32 %add1, %add
  %zext3 = zext i1 %icmp2 to i8
  store i8 %zext3, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
