; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "The structuriser hoists a phi's value out of one arm, and it reaches the other path as well.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183792"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 16, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %out6.short-circuit, ptr addrspace(1) %in, ptr addrspace(1) %in4, ptr addrspace(1) %in5) #0 {
entry:
  %load = load <4 x i32>, ptr addrspace(1) %in2, align 16
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load1 to i1
  br i1 %trunc, label %passed, label %stay2

stay2:                                            ; preds = %entry
  %load2 = load i8, ptr addrspace(1) %in4, align 1
  %trunc3 = trunc i8 %load2 to i1
  br i1 %trunc3, label %after, label %stay4

stay4:                                            ; preds = %stay2
  %load4 = load i64, ptr addrspace(1) %in5, align 8
  %trunc5 = trunc i64 %load4 to i40
  %insertvalue = insertvalue <{ i32, i40 }> zeroinitializer, i40 %trunc5, 1
  br label %passed

passed:                                           ; preds = %stay4, %entry
  %phi = phi <{ i32, i40 }> [ %insertvalue, %stay4 ], [ zeroinitializer, %entry ]
  br label %after

after:                                            ; preds = %passed, %stay2
  %phi6 = phi <{ i32, i40 }> [ %phi, %passed ], [ zeroinitializer, %stay2 ]
  %phi7 = phi <4 x i32> [ %load, %passed ], [ <i32 1594518138, i32 -1379664633, i32 131073, i32 -2147483647>, %stay2 ]
  %extractvalue = extractvalue <{ i32, i40 }> %phi6, 1
  %zext = zext i40 %extractvalue to i64
  store <4 x i32> %phi7, ptr addrspace(1) %out6.short-circuit, align 16
  store i64 %zext, ptr addrspace(1) %out6.short-circuit, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
