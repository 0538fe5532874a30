; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "An and is moved across a bitcast into a select with a vector of conditions, which is invalid IR.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i8", "count": 8}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <8 x i8>, ptr addrspace(1) %in, align 8
  %trunc = trunc <8 x i8> %load to <8 x i1>
  %select22 = select <8 x i1> %trunc, <8 x i8> zeroinitializer, <8 x i8> zeroinitializer
  %bitcast = bitcast <8 x i8> %select22 to i64
  %and = and i64 %bitcast, 63
  store i64 %and, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
