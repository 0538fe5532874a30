; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "mllvm": ["-amdgpu-codegenprepare-force-break-large-phis"], "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "The register allocator crashes on inline assembly with several 16-bit results."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": [256, 256, 256, 256]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [-1]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [-1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr addrspace(1) %in15, ptr addrspace(1) %out16.asm-ties, ptr addrspace(1) %out17.asm-ties, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i16, ptr addrspace(1) %in14, align 2
  %load1 = load i16, ptr addrspace(1) %in15, align 2
  %call = call { i16, <4 x i16>, i16 } asm "", "=v,=a,=v,2,1,0,~{v10},~{v0},~{v10},~{v21},~{v5},~{v6}"(i16 %load, <4 x i16> splat (i16 256), i16 %load1)
  %extractvalue = extractvalue { i16, <4 x i16>, i16 } %call, 1
  %gep = getelementptr i64, ptr addrspace(1) %out16.asm-ties, i32 %tid
  store <4 x i16> %extractvalue, ptr addrspace(1) %gep, align 8
  %gep2 = getelementptr i16, ptr addrspace(1) %in, i32 %tid
  %load3 = load i16, ptr addrspace(1) %gep2, align 2
  store i16 %load3, ptr addrspace(1) %out17.asm-ties, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx908" }
