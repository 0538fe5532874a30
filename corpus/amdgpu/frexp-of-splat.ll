; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/176556"}, "note": "InstCombine moves a splat across frexp, and makes IR that the verifier rejects."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "f64", "count": 2, "values": ["0x0", "0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x double>, ptr addrspace(1) %in, align 16
  %.splat2 = shufflevector <2 x double> %load, <2 x double> poison, <2 x i32> zeroinitializer
  %frexp = call { <2 x double>, <2 x i32> } @llvm.frexp.v2f64.v2i32(<2 x double> %.splat2)
  %frexp3 = extractvalue { <2 x double>, <2 x i32> } %frexp, 0
  store <2 x double> %frexp3, ptr addrspace(1) %out, align 16
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { <2 x double>, <2 x i32> } @llvm.frexp.v2f64.v2i32(<2 x double>) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
