; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 2, "same_as": "gisel-agpr-result-of-asm", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in20, ptr addrspace(1) %in22, i64 %in, i32 %in1) #0 {
entry:
  %asm-ties8 = call i64 asm "", "=a,0,~{v14}"(i64 %in)
  %uitofp = uitofp i64 %asm-ties8 to float
  %load = load <2 x float>, ptr addrspace(1) %in20, align 8
  %insertelement = insertelement <2 x float> %load, float %uitofp, i64 1
  %load1 = load i16, ptr addrspace(1) %in22, align 2
  %call = call { i16, i32, <2 x float> } asm "", "=v,=a,=v,2,1,0"(<2 x float> %insertelement, i32 %in1, i16 %load1)
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
