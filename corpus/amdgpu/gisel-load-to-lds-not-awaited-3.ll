; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 2, "same_as": "gisel-load-to-lds-not-awaited", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 3},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [2 x i8] undef, align 16
@shared1 = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out9.fat-pointer-loop, ptr addrspace(1) %in12, ptr addrspace(1) %in34.load-to-lds, ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %load-to-lds = load i16, ptr addrspace(3) @shared, align 4
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out9.fat-pointer-loop, i16 0, i64 %in, i32 159744)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc to ptr addrspace(7)
  %sitofp = sitofp i16 %load-to-lds to float
  %load = load <3 x float>, ptr addrspace(1) %in12, align 16
  %insertelement = insertelement <3 x float> %load, float %sitofp, i64 1
  store <3 x float> %insertelement, ptr addrspace(7) %addrspacecast, align 16
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %in34.load-to-lds, ptr addrspace(3) @shared1, i32 4, i32 0, i32 0)
  %load-to-lds1 = load i32, ptr addrspace(3) @shared1, align 4
  store i32 %load-to-lds1, ptr addrspace(1) %out, align 4
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

declare void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)

attributes #0 = { "target-cpu"="gfx90a" }
