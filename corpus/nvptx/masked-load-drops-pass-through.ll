; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "A masked load with a constant mask becomes a plain load, and loses its pass-through value.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8},
; LANEDIFF:           {"type": "f32", "count": 2, "values": ["0x1", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x1", "0x0"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region6.masked-access, ptr addrspace(1) %in7, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in7, align 8
  %masked-access = call <2 x float> @llvm.masked.load.v2f32.p1(ptr addrspace(1) align 8 %region6.masked-access, <2 x i1> <i1 false, i1 true>, <2 x float> %load)
  store <2 x float> %masked-access, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x float> @llvm.masked.load.v2f32.p1(ptr addrspace(1) captures(none), <2 x i1>, <2 x float>) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
