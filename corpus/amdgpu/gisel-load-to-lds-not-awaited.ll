; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "With GlobalISel, a read of LDS does not wait for the load that goes straight into it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16
@shared1 = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in0.load-to-lds, ptr addrspace(1) %in17.load-to-lds, i32 %arg18, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %in0.load-to-lds, ptr addrspace(3) @shared, i32 1, i32 0, i32 0)
  %load-to-lds = load i8, ptr addrspace(3) @shared, align 4
  store i8 %load-to-lds, ptr addrspace(1) %out, align 1
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in17.load-to-lds, i16 0, i64 1280, i32 159744)
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %amdgcn.make.buffer.rsrc, ptr addrspace(3) @shared1, i32 4, i32 %in, i32 %arg18, i32 0, i32 0)
  ret void
}

declare void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

declare void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8), ptr addrspace(3), i32, i32, i32, i32, i32)

attributes #0 = { "target-cpu"="gfx908" }
