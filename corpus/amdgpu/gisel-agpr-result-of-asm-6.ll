; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-agpr-result-of-asm", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %call = call { i32, i16, i32 } asm "", "=a,=v,=a,2,1,0,~{v18},~{v17},~{v4},~{v10},~{v9},~{v20}"(i32 16, i16 -32768, i32 678295576)
  %asm-ties20 = extractvalue { i32, i16, i32 } %call, 2
  %.splatinsert = insertelement <2 x i32> poison, i32 %asm-ties20, i64 0
  %bitreverse21 = call <2 x i32> @llvm.bitreverse.v2i32(<2 x i32> %.splatinsert)
  store <2 x i32> %bitreverse21, ptr addrspace(1) %out, align 8
  ret void
}

declare <2 x i32> @llvm.bitreverse.v2i32(<2 x i32>)

attributes #0 = { "target-cpu"="gfx90a" }
