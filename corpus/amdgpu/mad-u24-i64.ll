; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198729"}, "note": "A 64-bit multiply-add of 24-bit values uses the operand without its mask."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "values": ["0xf05cbfb"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0x172fe91a028"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in22, ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %load = load i32, ptr %in22, align 4
  %trunc = trunc i32 %load to i24
  %zext = zext i24 %trunc to i64
  %mul = mul i64 4194296, %zext
  %add = add i64 %mul, %in
  store i64 %add, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
