; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; v_med3_f16 is taken to clear the upper half of its register, which by the manual's usual rule it keeps.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "f16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": ["0x8000ffff"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out49.amdgcn-dot, ptr noalias %in55, ptr %out57.amdgcn-dot, i32 %in) #0 {
entry:
  store i32 %in, ptr %out49.amdgcn-dot, align 4
  %load = load half, ptr %in55, align 2
  %amdgcn-median26 = call half @llvm.amdgcn.fmed3.f16(half %load, half 0xH0000, half 0xH0000)
  %bitcast = bitcast half %amdgcn-median26 to i16
  %zext = zext i16 %bitcast to i32
  %amdgcn-dot28 = call i32 @llvm.amdgcn.sdot4(i32 %zext, i32 %zext, i32 -2147418113, i1 true)
  store i32 %amdgcn-dot28, ptr %out57.amdgcn-dot, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.amdgcn.fmed3.f16(half, half, half) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.amdgcn.sdot4(i32, i32, i32, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
