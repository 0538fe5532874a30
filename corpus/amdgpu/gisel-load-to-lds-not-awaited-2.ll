; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "same_as": "gisel-load-to-lds-not-awaited", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           2240,
; LANEDIFF:           {"type": "i32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16
@shared1 = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in29.load-to-lds, ptr addrspace(1) %out31.fat-pointer, i64 %arg32, ptr addrspace(1) %out) #0 {
entry:
  %load-to-lds = load i32, ptr addrspace(3) @shared, align 4
  store i32 %load-to-lds, ptr addrspace(1) %out, align 4
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %in29.load-to-lds, ptr addrspace(3) @shared1, i32 4, i32 0, i32 0)
  %load-to-lds2 = load i32, ptr addrspace(3) @shared1, align 4
  %.splatinsert = insertelement <4 x i32> poison, i32 %load-to-lds2, i64 0
  %amdgcn.make.buffer.rsrc = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %out31.fat-pointer, i16 0, i64 %arg32, i32 822173696)
  store <4 x i32> %.splatinsert, ptr addrspace(7) %amdgcn.make.buffer.rsrc, align 4
  ret void
}

declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1), i16, i64, i32)

declare void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)

attributes #0 = { "target-cpu"="gfx1030" }
