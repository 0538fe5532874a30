; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A guarded ctlz of i16 becomes the 32-bit v_ffbh without correcting for the width.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "values": [55]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [10]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in, align 2
  %icmp = icmp eq i16 %load, 0
  %ctlz = call i16 @llvm.ctlz.i16(i16 %load, i1 false)
  %select = select i1 %icmp, i16 -1, i16 %ctlz
  store i16 %select, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.ctlz.i16(i16, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
