; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "An integer of more than 128 bits is rounded twice on its way to bfloat.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/70933"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "expect": ["0x667f"]},
; LANEDIFF:           {"type": "i64", "count": 4, "values": ["0xffffc00000000000", "0x3fdf", 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i256, ptr addrspace(1) %in, align 32
  %sitofp = sitofp i256 %load to bfloat
  store bfloat %sitofp, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
