; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "GlobalISel gives the result of inline assembly a register class that its user cannot take.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 5},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, i32 %in, i32 %in1) #0 {
entry:
  %load = load <5 x float>, ptr addrspace(1) %in2, align 32
  %asm-ties1 = call <5 x float> asm "", "=a,0,~{v21}"(<5 x float> %load)
  %shufflevector = shufflevector <5 x float> %asm-ties1, <5 x float> poison, <2 x i32> <i32 2, i32 3>
  %bitcast = bitcast <2 x float> %shufflevector to <2 x i32>
  %trunc = trunc <2 x i32> %bitcast to <2 x i16>
  %call = call { <2 x i16>, i64, half } asm "", "=a,=v,=v,2,1,0"(half 0xH7BFF, i64 0, <2 x i16> %trunc)
  %call1 = call { i32, i32 } asm sideeffect "s_nop 4\0Av_xor_b32 $0, $2, $3\0As_nop 4\0Av_and_b32 $1, $3, $2\0As_nop 4\0Av_and_b32 $1, $0, $1\0As_nop 4", "=&v,=v,1,v"(i32 %in, i32 %in1)
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
