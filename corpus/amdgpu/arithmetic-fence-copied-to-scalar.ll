; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "llvm.arithmetic.fence of a uniform value in a vector register leaves an illegal copy to a scalar one.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           {"type": "f32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, i32 %arg8, i32 %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in2, align 4
  %call = call { i32, <2 x i16> } asm "s_nop 4\0Av_xor_b32 $0, $2, $3\0As_nop 4\0Av_lshlrev_b32 $1, $3, $2\0As_nop 4\0Av_lshlrev_b32 $1, $0, $1\0As_nop 4", "=&v,=v,1,v"(<2 x i16> %load, i32 %in)
  %load1 = load float, ptr addrspace(1) %in1, align 4
  %hint1 = call float @llvm.arithmetic.fence.f32(float %load1)
  %bitcast = bitcast float %hint1 to i32
  %call2 = call { i32, <2 x half> } asm sideeffect "s_nop 4\0Av_xor_b32 $0, $2, $3\0As_nop 4\0Av_max_i32 $1, $3, $2\0As_nop 4\0Av_xor_b32 $1, $0, $1\0As_nop 4", "=&v,=v,v,v"(i32 %arg8, i32 %bitcast)
  ret void
}

declare float @llvm.arithmetic.fence.f32(float)

attributes #0 = { "target-cpu"="gfx90a" }
