; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "At -O0, tied vector operands beside a few clobbers exhaust the registers.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 3}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1) local_unnamed_addr #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %load1 = load <3 x float>, ptr addrspace(1) %in1, align 16
  %call = tail call { <4 x i32>, <3 x float>, <2 x i16> } asm sideeffect "", "=a,=v,=v,2,1,0,~{v18},~{v8},~{v22},~{v13},~{v20},~{v11}"(<2 x i16> %load, <3 x float> %load1, <4 x i32> splat (i32 -33554432))
  ret void
}

attributes #0 = { "amdgpu-agpr-alloc"="4" "target-cpu"="gfx90a" }
