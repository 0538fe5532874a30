; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/197482"}, "note": "A `<2 x i40>` argument is passed in one register an element, which drops the top 8 bits."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "values": [0, "0x2077b47fffffffff"]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, "0x7fffffffff"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in18, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i64>, ptr addrspace(1) %in18, align 16
  %trunc = trunc <2 x i64> %load to <2 x i40>
  %call = call <2 x i40> @function3(<2 x i40> %trunc)
  %zext = zext <2 x i40> %call to <2 x i64>
  store <2 x i64> %zext, ptr addrspace(1) %out, align 16
  ret void
}

define <2 x i40> @function3(<2 x i40> %0) #0 {
entry:
  ret <2 x i40> %0
}

attributes #0 = { "target-cpu"="gfx942" }
