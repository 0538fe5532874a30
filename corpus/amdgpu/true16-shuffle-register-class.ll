; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "Shuffling the bytes of a half gives an operand of the wrong register class.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8, "expect": [0, -32, -32, -32, 0, 1, 0, 0]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) local_unnamed_addr #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %bitcast = bitcast half %load to <2 x i8>
  %shuffle4 = shufflevector <2 x i8> %bitcast, <2 x i8> <i8 1, i8 -32>, <8 x i32> <i32 1, i32 3, i32 3, i32 3, i32 1, i32 2, i32 1, i32 1>
  store <8 x i8> %shuffle4, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
