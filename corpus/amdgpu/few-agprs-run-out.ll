; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "With few AGPRs allowed, a vector that takes one lane from an AGPR is put among them, where it does not fit.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 5},
; LANEDIFF:           {"type": "f32", "count": 5, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in4, ptr addrspace(1) %out, i32 %in) local_unnamed_addr #0 {
entry:
  %asm-ties6 = tail call i32 asm sideeffect "", "=a,0"(i32 %in)
  %bitcast = bitcast i32 %asm-ties6 to float
  %load = load <5 x float>, ptr addrspace(1) %in4, align 32
  %insertelement = insertelement <5 x float> %load, float %bitcast, i64 4
  %asm-ties7 = tail call <5 x float> asm "", "=v,0"(<5 x float> %insertelement)
  store <5 x float> %asm-ties7, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "amdgpu-agpr-alloc"="1" "target-cpu"="gfx950" }
