; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "A lane of -0.0 in a vector of half is built as +0.0.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/178018"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 8, "expect": ["0x0", "0x8000", "0x4529", "0x4c4a",
; LANEDIFF:            "0x24c6", "0x0", "0x0", "0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in15, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load half, ptr addrspace(1) %in15, align 2
  %insertelement = insertelement <5 x half> <half poison, half 0xH8000, half 0xH4529, half 0xH4C4A, half 0xH24C6>, half %load, i64 0
  store <5 x half> %insertelement, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
