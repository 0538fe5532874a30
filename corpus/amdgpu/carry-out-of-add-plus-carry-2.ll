; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "same_as": "carry-out-of-add-plus-carry", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           "0xffffffff"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in, i32 %in1, i32 %in2) #0 {
entry:
  %add = add i32 %in1, %in
  %icmp = icmp ult i32 %add, %in1
  %zext = zext i1 %icmp to i32
  %usub.with.overflow = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %in2, i32 -1668310744)
  %extractvalue = extractvalue { i32, i1 } %usub.with.overflow, 0
  %add1 = add i32 %extractvalue, %zext
  %carry-chain = icmp ult i32 %add1, %extractvalue
  %zext2 = zext i1 %carry-chain to i8
  store i8 %zext2, ptr addrspace(1) %out, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
