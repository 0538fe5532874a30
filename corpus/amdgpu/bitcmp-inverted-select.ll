; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A test of one bit becomes s_bitcmp0, and one of the selects on it is not inverted.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": ["0xffff", 0]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0xffff"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i32 %arg36, ptr addrspace(1) %in1, ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %in2) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <2 x i64>, ptr addrspace(1) %in1, align 16
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load1 = load i64, ptr addrspace(1) %gep, align 8
  %xor = xor i64 %in2, %load1
  %and = and i32 %arg36, 1
  %insertelement = insertelement <2 x i64> %load, i64 %xor, i32 %and
  store <2 x i64> %insertelement, ptr addrspace(1) %out, align 16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
