; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "same_as": "gisel-agpr-result-of-asm", "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x4b00", "0xb84a"]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": ["0x8001"]},
; LANEDIFF:           {"type": "f64", "count": 1, "values": ["0x80000000000001bc"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in20, ptr addrspace(1) %in21, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr double, ptr addrspace(1) %in, i32 %tid
  %load = load double, ptr addrspace(1) %gep, align 8
  %fptrunc = fptrunc double %load to half
  %load1 = load <2 x half>, ptr addrspace(1) %in20, align 4
  %insertelement = insertelement <2 x half> %load1, half %fptrunc, i64 0
  %load2 = load i16, ptr addrspace(1) %in21, align 2
  %call = call { i16, <2 x half>, double } asm "", "=v,=v,=v,2,1,0,~{v17},~{v19},~{v11},~{v23},~{v13},~{v4}"(double %load, <2 x half> %insertelement, i16 %load2)
  %asm-ties5 = call i16 asm "", "=v,0"(i16 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
