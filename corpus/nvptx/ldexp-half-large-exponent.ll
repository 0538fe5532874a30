; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "The expansion of ldexp.f16 clamps a very negative exponent too early and gives a non-zero result.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0x538e"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           "0xfe688c1c"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %in1) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %ldexp = call half @llvm.ldexp.f16.i32(half %load, i32 %in1)
  store half %ldexp, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.ldexp.f16.i32(half, i32) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
