; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "InstCombine moves a negation round a product, and gives that the contract flag of its user, so it is fused.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0xd26b"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xc980"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xb911"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xe069"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %load1 = load half, ptr addrspace(1) %in1, align 2
  %load2 = load half, ptr addrspace(1) %in2, align 2
  %fmul = fmul half %load, %load1
  %fneg = fneg contract half %fmul
  %fsub = fsub nnan contract half %fneg, %load2
  store half %fsub, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
