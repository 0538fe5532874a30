; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 0, "same_as": "abdu-as-abs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "values": [0, 0, 0, -1]},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": ["0x100000000", 0, 0, -1]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in13, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i128>, ptr addrspace(1) %in13, align 32
  %umax = call <2 x i128> @llvm.umax.v2i128(<2 x i128> %load, <2 x i128> <i128 4294967296, i128 0>)
  %umin = call <2 x i128> @llvm.umin.v2i128(<2 x i128> %load, <2 x i128> <i128 4294967296, i128 0>)
  %sub = sub <2 x i128> %umax, %umin
  store <2 x i128> %sub, ptr addrspace(1) %out, align 32
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i128> @llvm.umax.v2i128(<2 x i128>, <2 x i128>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i128> @llvm.umin.v2i128(<2 x i128>, <2 x i128>) #1

attributes #0 = { "target-cpu"="sm_120" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
