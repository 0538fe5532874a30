; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "A uniform invariant load of three words through a flat pointer leaves a bad instruction, which crashes branch relaxation.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/108029"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 0, 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %table10.cached-load, ptr addrspace(1) %out) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(1) %table10.cached-load to ptr
  %load = load <3 x i32>, ptr %addrspacecast, align 16, !invariant.load !0
  store <3 x i32> %load, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }

!0 = !{}
