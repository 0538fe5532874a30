; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "GlobalISel folds an fabs into an operand of integer type, which has no such modifier.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/219728"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           "0x80000000",
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, i32 %in1, i32 %in2) #0 {
entry:
  %amdgcn-median5 = call float @llvm.fabs.f32(float %in)
  %bitcast = bitcast float %amdgcn-median5 to i32
  %amdgcn.alignbyte = call i32 @llvm.amdgcn.alignbyte(i32 %in1, i32 %bitcast, i32 %in2)
  store i32 %amdgcn.alignbyte, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.alignbyte(i32, i32, i32)

declare float @llvm.fabs.f32(float)

attributes #0 = { "target-cpu"="gfx90a" }
