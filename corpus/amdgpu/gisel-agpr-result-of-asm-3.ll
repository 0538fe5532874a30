; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-agpr-result-of-asm", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x0", "0x0"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in28, ptr addrspace(1) %in, i32 %in1) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x half>, ptr addrspace(1) %in28, align 4
  %call = call { <2 x half>, <8 x float>, <2 x half> } asm "", "=v,=v,=a,2,1,0,~{v5},~{v0},~{v1},~{v17},~{v6},~{v21}"(<2 x half> %load, <8 x float> <float 0x400BFFFFE0000000, float 0x402310DCE0000000, float 0x400AEB7F80000000, float 0x402CCB5820000000, float 0x400F0EB5A0000000, float -0.000000e+00, float 0x36EC000000000000, float 0xB74AB40000000000>, <2 x half> %load1)
  %asm-ties9 = extractvalue { <2 x half>, <8 x float>, <2 x half> } %call, 2
  %extractelement = extractelement <2 x half> %asm-ties9, i64 0
  %bitcast = bitcast half %extractelement to i16
  %sext = sext i16 %bitcast to i32
  %call2 = call { i32, <2 x half> } asm "s_nop 4\0Av_max_i32 $0, $2, $3\0As_nop 4\0Av_mul_lo_u32 $1, $3, $2\0As_nop 4\0Av_max_i32 $1, $0, $1\0As_nop 4", "=&v,=v,v,v"(i32 %in1, i32 %sext)
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
