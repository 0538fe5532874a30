; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "llvm.minimum on bfloat with nnan becomes a node that cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2, "expect": ["0xbf00", "0xbf00"]},
; LANEDIFF:           {"type": "bf16", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in, align 4
  %maximum = call nnan ninf contract <2 x bfloat> @llvm.maximum.v2bf16(<2 x bfloat> %load, <2 x bfloat> splat (bfloat 0xR3F00))
  %float-chain16 = fneg <2 x bfloat> %maximum
  store <2 x bfloat> %float-chain16, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.maximum.v2bf16(<2 x bfloat>, <2 x bfloat>) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
