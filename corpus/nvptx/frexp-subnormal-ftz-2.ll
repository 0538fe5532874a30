; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "frexp-subnormal-ftz", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x7"]},
; LANEDIFF:           {"type": "i32", "count": 1}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr addrspace(1) %in0, align 2
  %frexp = call { half, i32 } @llvm.frexp.f16.i32(half %load)
  %extractvalue = extractvalue { half, i32 } %frexp, 1
  store i32 %extractvalue, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { half, i32 } @llvm.frexp.f16.i32(half) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
