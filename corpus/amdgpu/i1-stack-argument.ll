; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "An i1 argument on the stack is stored with its upper bits and loaded as if they were zero.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [110]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i32", "count": 32, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in7, ptr addrspace(1) %out10.call-with-many-arguments, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <30 x i32>, ptr addrspace(1) %in2, align 128
  %load1 = load i8, ptr addrspace(1) %in7, align 1
  %trunc = trunc i8 %load1 to i1
  %insertvalue = insertvalue { i1, i1, { { <2 x bfloat>, i1 }, i64 }, <3 x float> } zeroinitializer, i1 %trunc, 1
  %call = call fastcc i32 @function(<30 x i32> %load, { i1, i1, { { <2 x bfloat>, i1 }, i64 }, <3 x float> } %insertvalue, ptr addrspace(1) %out10.call-with-many-arguments)
  ret void
}

define internal fastcc i32 @function(<30 x i32> %0, { i1, i1, { { <2 x bfloat>, i1 }, i64 }, <3 x float> } %1, ptr addrspace(1) %2) #0 {
entry:
  %extractvalue = extractvalue { i1, i1, { { <2 x bfloat>, i1 }, i64 }, <3 x float> } %1, 1
  %zext = zext i1 %extractvalue to i8
  store i8 %zext, ptr addrspace(1) %2, align 1
  ret i32 0
}

attributes #0 = { "target-cpu"="gfx942" }
