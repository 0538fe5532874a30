; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "The poison lane of ctlz on `<2 x i8>` is not masked, and overwrites its neighbour.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "values": [0, 6]},
; LANEDIFF:           {"type": "i8", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i8>, ptr addrspace(1) %in, align 2
  %ctlz = call <2 x i8> @llvm.ctlz.v2i8(<2 x i8> %load, i1 true)
  store <2 x i8> %ctlz, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i8> @llvm.ctlz.v2i8(<2 x i8>, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
