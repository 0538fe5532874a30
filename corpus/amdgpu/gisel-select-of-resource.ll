; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel cannot select a select of buffer resources.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out16.buffer-store, ptr addrspace(1) %out20.buffer-store, i32 %arg21, ptr addrspace(1) %out22.fat-pointer, ptr addrspace(1) %in1, i64 %in, i32 %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out16.buffer-store, i16 0, i64 %in, i32 0)
  %gep = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  %amdgcn.make.buffer.rsrc1 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out20.buffer-store, i16 0, i64 5552, i32 0)
  %select = select i1 %trunc, ptr addrspace(8) %amdgcn.make.buffer.rsrc, ptr addrspace(8) %amdgcn.make.buffer.rsrc1
  %buffer-store1 = call <2 x i16> @llvm.amdgcn.raw.ptr.buffer.load.v2i16(ptr addrspace(8) %select, i32 %in2, i32 %arg21, i32 1)
  %zext = zext <2 x i16> %buffer-store1 to <2 x i32>
  %amdgcn.make.buffer.rsrc2 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out22.fat-pointer, i16 0, i64 2368, i32 0)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc2 to ptr addrspace(7)
  store <2 x i32> %zext, ptr addrspace(7) %addrspacecast, align 8
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

declare <2 x i16> @llvm.amdgcn.raw.ptr.buffer.load.v2i16(ptr addrspace(8), i32, i32, i32)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1250" }
