; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "verdicts": {"16": "unsupported", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i8", "values": [128, 127, 255, 1, 0, 195, 60, 254, 154, 17, 129, 85]},
; LANEDIFF:           {"type": "i32", "count": 16, "expect": ["0xfffffe3e", 0, "0xfffffef9", "0xffffffbd",
; LANEDIFF:             "0xfffffdbe", 127, "0xfffffef8", "0xffffffbe", "0xfffffd3e", 254, "0xfffffef7",
; LANEDIFF:             "0xffffffbf", "0xfffffcbe", 381, "0xfffffef6", "0xffffffc0"]},
; LANEDIFF:           4]}
; Loads byte vectors and one byte from uniform invariant addresses, sign- and zero-extends them and mixes in the lane number.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) noalias align 4 %table, ptr addrspace(1) noalias %out, i32 %offset) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %first = load <4 x i8>, ptr addrspace(1) %table, align 4, !invariant.load !0
  %second.ptr = getelementptr i8, ptr addrspace(1) %table, i32 %offset
  %second = load <4 x i8>, ptr addrspace(1) %second.ptr, align 4, !invariant.load !0
  %byte.ptr = getelementptr i8, ptr addrspace(1) %table, i32 10
  %byte = load i8, ptr addrspace(1) %byte.ptr, align 2, !invariant.load !0
  %pair.ptr = getelementptr i8, ptr addrspace(1) %table, i32 4
  %pair = load <2 x i8>, ptr addrspace(1) %pair.ptr, align 4, !invariant.load !0
  %first.s = sext <4 x i8> %first to <4 x i32>
  %second.z = zext <4 x i8> %second to <4 x i32>
  %byte.s = sext i8 %byte to i32
  %pair.z = zext <2 x i8> %pair to <2 x i32>
  %pair.hi = extractelement <2 x i32> %pair.z, i32 1
  %bias = sub i32 %byte.s, %pair.hi
  %bias.0 = insertelement <4 x i32> zeroinitializer, i32 %bias, i32 0
  %bias.v = shufflevector <4 x i32> %bias.0, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer
  %scale = add i32 %tid, 1
  %scale.0 = insertelement <4 x i32> zeroinitializer, i32 %scale, i32 0
  %scale.v = shufflevector <4 x i32> %scale.0, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer
  %scaled = mul <4 x i32> %first.s, %scale.v
  %sum = add <4 x i32> %scaled, %second.z
  %r = add <4 x i32> %sum, %bias.v
  %r.ptr = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %tid
  store <4 x i32> %r, ptr addrspace(1) %r.ptr, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

!0 = !{}
