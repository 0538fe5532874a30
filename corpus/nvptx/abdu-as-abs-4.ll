; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "abdu-as-abs", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [-1, -1]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %umax = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %load, <2 x i16> splat (i16 -1))
  %icmp = icmp ult <2 x i16> %load, splat (i16 -1)
  %select = select <2 x i1> %icmp, <2 x i16> %load, <2 x i16> splat (i16 -1)
  %sub = sub <2 x i16> %umax, %select
  store <2 x i16> %sub, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
