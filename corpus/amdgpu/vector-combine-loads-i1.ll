; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "VectorCombine turns a truncation of a loaded lane into a load of i1, whose upper bits are then taken to be zero.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [2, 0]},
; LANEDIFF:           {"type": "i8", "count": 4}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %extract-element243 = extractelement <2 x i16> %load, i32 0
  %trunc = trunc i16 %extract-element243 to i1
  %.splatinsert254 = insertelement <3 x i1> poison, i1 %trunc, i64 0
  %zext = zext <3 x i1> %.splatinsert254 to <3 x i8>
  store <3 x i8> %zext, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
