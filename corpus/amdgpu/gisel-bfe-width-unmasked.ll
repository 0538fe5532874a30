; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "GlobalISel puts the width of a uniform ubfe into s_bfe unmasked.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/220911"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": ["0x80000001",
; LANEDIFF:           "0xfffffffe",
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i32 %arg19, i32 %arg20, ptr addrspace(1) %out) #0 {
entry:
  %amdgcn.ubfe = call i32 @llvm.amdgcn.ubfe.i32(i32 %arg19, i32 0, i32 %arg20)
  store i32 %amdgcn.ubfe, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx1250" }
