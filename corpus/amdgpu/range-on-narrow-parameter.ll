; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "The range of an i8 kernel parameter is put on the i32 load that fetches it, which is invalid IR.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/207655"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i8 range(i8 -2, 3) %arg13, ptr addrspace(1) %out14.promised-range) #0 {
entry:
  store i8 %arg13, ptr addrspace(1) %out14.promised-range, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
