; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201520"}, "note": "A `<2 x i24>` that lives across blocks is carried as a `<2 x i32>`, by an invalid bitcast."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": ["0x172ac6", "0x9c7b12"]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then9, label %else7

else7:                                            ; preds = %entry
  %sub = sub <2 x i24> <i24 1518284, i24 -6522088>, splat (i24 6)
  br label %after5

after5:                                           ; preds = %then9, %else7
  %phi = phi <2 x i24> [ %trunc2, %then9 ], [ %sub, %else7 ]
  %zext = zext <2 x i24> %phi to <2 x i32>
  store <2 x i32> %zext, ptr addrspace(1) %out, align 8
  ret void

then9:                                            ; preds = %entry
  %load1 = load <2 x i32>, ptr addrspace(1) %in1, align 8
  %trunc2 = trunc <2 x i32> %load1 to <2 x i24>
  br label %after5
}

attributes #0 = { "target-cpu"="gfx942" }
