; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "Under a flushing mode a bfloat min or max compares flushed operands, and returns the wrong one unflushed.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 8, "values": ["0x0", "0x0", "0x0", "0x2a", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x3fb9"]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x0"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in17, ptr addrspace(1) %out) #0 {
entry:
  %load = load <8 x bfloat>, ptr addrspace(1) %in17, align 16
  %float-reduce6 = call nnan bfloat @llvm.vector.reduce.fmin.v8bf16(<8 x bfloat> %load)
  store bfloat %float-reduce6, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare bfloat @llvm.vector.reduce.fmin.v8bf16(<8 x bfloat>) #1

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
