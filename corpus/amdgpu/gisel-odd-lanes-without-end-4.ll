; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 1, "same_as": "gisel-odd-lanes-without-end", "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i64", "count": 68, "values": ["0xffffffff80000002", 1,
; LANEDIFF:            "0xff68807f8080ff80", "0x85d972e440a8b04", "0xffffffffffff0001",
; LANEDIFF:            "0x14128", -1, "0x200000000000001", 1, 0, "0x8001", 6,
; LANEDIFF:            "0xffff800100018001", "0xff00000000000000", "0x9e02900cac7c4581",
; LANEDIFF:            "0x8000000000000000", "0x8000000000000000", "0xd9909fcf694a3c83",
; LANEDIFF:            "0xa08679a967a99468", "0x7fff00000000000", "0xfff10e9efb78a86c",
; LANEDIFF:            "0xff7fffffffffffff", "0x1bce9c1464cdb6", "0x8002", "0x400000000000001",
; LANEDIFF:            -1, -3, "0xfffffffe", 6, "0x7ffffff000000000", "0xffffdfffffffffff", -1,
; LANEDIFF:            "0x2416282", -143, -3, "0x7fffffffffffffff", "0x53b3afc1fb038000",
; LANEDIFF:            "0xc0000", "0x200000000000001", 17, "0x37ea653058132450",
; LANEDIFF:            "0xddfcdf9780000000", 13, 29, "0xffffffffffefffff", "0x4000000000001",
; LANEDIFF:            "0xfffe000000000001", "0xe68a51af281d8c25", "0xb73c9dc17aeb1f85",
; LANEDIFF:            "0x8000000000000000", "0x412159ff5828c81e", 1, "0xfe2513dbfab1c036", 14,
; LANEDIFF:            "0xc07d0c1495184", "0x8000000000000000", "0x1ac6d1fbcc7c7634", "0x8001",
; LANEDIFF:            9, "0xe839bc8f8342608", "0x8000000000000001", "0x8000000000000000",
; LANEDIFF:            "0xbc210df83d7f840e", -1, "0x8000000000000000", 1, 4, 2]},
; LANEDIFF:           {"type": "i64", "count": 8, "expect": ["0xffffffffffff0001", "0x14128",
; LANEDIFF:            "0xffffffff00000000", "0xffffffff", 1, 0, "0x800100000000", 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %table3.cached-load, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %and = and i32 %tid, 15
  %zext = zext i32 %and to i64
  %gep = getelementptr [32 x i8], ptr addrspace(1) %table3.cached-load, i64 %zext
  %gep1 = getelementptr i8, ptr addrspace(1) %gep, i32 32
  %load = load <2 x i96>, ptr addrspace(1) %gep1, align 32
  %gep2 = getelementptr <2 x i128>, ptr addrspace(1) %out, i32 %tid
  %zext3 = zext <2 x i96> %load to <2 x i128>
  store <2 x i128> %zext3, ptr addrspace(1) %gep2, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1030" }
