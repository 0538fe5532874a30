; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 4, "expect": ["0x0", "0x8000", "0x0", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 4, "values": ["0x0", "0x8000", "0x0", "0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in4, ptr addrspace(1) %out, ptr addrspace(1) %in1, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x half>, ptr addrspace(1) %in1, align 8
  %load1 = load <4 x half>, ptr addrspace(1) %in4, align 8
  %insertelement = insertelement <4 x half> %load1, half 0xH8000, i64 1
  %load2 = load <4 x half>, ptr addrspace(1) %in, align 8
  %float-lanes5 = call <4 x half> @llvm.fma.v4f16(<4 x half> %load, <4 x half> %insertelement, <4 x half> %load2)
  store <4 x half> %float-lanes5, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x half> @llvm.fma.v4f16(<4 x half>, <4 x half>, <4 x half>) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
