; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "same_as": "fat-pointer-in-struct", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 12},
; LANEDIFF:           {"type": "f32", "count": 8, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0"]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in0.fat-pointer, ptr %out1.fat-pointer, i64 %arg2, ptr %in5.buffer-load, ptr %in8.buffer-load, ptr addrspace(1) %out, ptr addrspace(1) %in1, i64 %in, i32 %in2) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %addrspacecast = addrspacecast ptr %in8.buffer-load to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %in5.buffer-load to ptr addrspace(1)
  %addrspacecast2 = addrspacecast ptr %out1.fat-pointer to ptr addrspace(1)
  %addrspacecast3 = addrspacecast ptr %in0.fat-pointer to ptr addrspace(1)
  %local = alloca { i32, ptr addrspace(7), i32 }, align 32, addrspace(5)
  %amdgcn.make.buffer.rsrc = tail call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %addrspacecast3, i16 0, i64 3072, i32 159744)
  %insertvalue = insertvalue { i32, ptr addrspace(7), i32 } zeroinitializer, ptr addrspace(7) %amdgcn.make.buffer.rsrc, 1
  %addrspacecast4 = addrspacecast ptr addrspace(5) %local to ptr
  store { i32, ptr addrspace(7), i32 } %insertvalue, ptr %addrspacecast4, align 32
  %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx = getelementptr i8, ptr addrspace(5) %local, i32 32
  %local.32.local.32.local.32.local.32..fca.1.load = load ptr addrspace(7), ptr addrspace(5) %local.32.local.32.local.32.local.32..fca.1.gep.sroa_idx, align 32
  %fat-pointer = load float, ptr addrspace(7) %local.32.local.32.local.32.local.32..fca.1.load, align 4
  %amdgcn.make.buffer.rsrc5 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %addrspacecast2, i16 0, i64 %arg2, i32 159744)
  %addrspacecast6 = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc5 to ptr addrspace(7)
  %gep = getelementptr [16 x i8], ptr addrspace(7) %addrspacecast6, i32 %tid
  store float %fat-pointer, ptr addrspace(7) %gep, align 4
  %amdgcn.make.buffer.rsrc7 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %addrspacecast1, i16 32, i64 %in, i32 159744)
  %gep8 = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load = load i8, ptr addrspace(1) %gep8, align 1
  %trunc = trunc i8 %load to i1
  %amdgcn.make.buffer.rsrc9 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %addrspacecast, i16 32, i64 192, i32 159744)
  %select = select i1 %trunc, ptr addrspace(8) %amdgcn.make.buffer.rsrc7, ptr addrspace(8) %amdgcn.make.buffer.rsrc9
  %buffer-load = tail call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.v4f32(ptr addrspace(8) %select, i32 %tid, i32 0, i32 %in2, i32 1)
  %gep10 = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %tid
  store <4 x float> %buffer-load, ptr addrspace(1) %gep10, align 16
  ret void
}

declare <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.v4f32(ptr addrspace(8), i32, i32, i32, i32)

declare i32 @llvm.amdgcn.workitem.id.x()

declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1), i16, i64, i32)

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

attributes #0 = { "amdgpu-no-implicitarg-ptr" "target-cpu"="gfx950" }
