; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/216970"}, "note": "InstCombine turns fmed3 with -infinity into a minimum of the others, which is wrong for a NaN."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0xffff"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xfc00"]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in24, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in24, align 2
  %load1 = load half, ptr addrspace(1) %in, align 2
  %amdgcn.fmed3 = call half @llvm.amdgcn.fmed3.f16(half 0xHFC00, half %load, half %load1)
  store half %amdgcn.fmed3, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.amdgcn.fmed3.f16(half, half, half) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
