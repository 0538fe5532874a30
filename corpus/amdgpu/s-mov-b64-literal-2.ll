; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "same_as": "s-mov-b64-literal", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 3, "expect": ["0x4014000000000000",
; LANEDIFF:            "0x4014000000000000", "0x4014000000000000"]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then15, label %after13

then15:                                           ; preds = %entry
  %fsub = fsub <3 x double> splat (double 1.100000e+01), splat (double 6.000000e+00)
  br label %after13

after13:                                          ; preds = %then15, %entry
  %phi = phi <3 x double> [ splat (double 1.100000e+01), %entry ], [ %fsub, %then15 ]
  store <3 x double> %phi, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
