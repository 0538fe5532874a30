; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "At -O0, abs of a uniform difference gets an operand of the wrong register class.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out1.operation-chain, i32 %arg3, ptr addrspace(1) %out, i32 %in, ptr addrspace(1) %in2) #0 {
entry:
  store i32 %in, ptr addrspace(1) %out1.operation-chain, align 4
  %load = load i32, ptr addrspace(1) %in2, align 4
  %sub = sub i32 %load, %arg3
  %abs2 = call i32 @llvm.abs.i32(i32 %sub, i1 true)
  store i32 %abs2, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
