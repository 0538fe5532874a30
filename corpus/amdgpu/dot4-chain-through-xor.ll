; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198412"}, "note": "A chain of byte products becomes v_dot4 although one link is not an addition."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x12345678", "0xffff0000", "0x80c1f27f", "0xdeadbeef"]},
; LANEDIFF:           {"type": "i32", "values": ["0xf0f0f0f", "0xff00ff", "0xfedcba98", "0x13579bdf"]},
; LANEDIFF:           {"type": "i32", "values": ["0x33cc33cc", "0xf0f0f0f0", "0x7fff8001", "0xa5a5a5a5"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x33cc3cd2", "0xf0f00ef1", "0x80002119",
; LANEDIFF:             "0xa5a6e2a9"]}]}
; Sums two byte products and a third one that is first xored with c.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %in.c, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr <4 x i8>, ptr addrspace(1) %in.a, i32 %tid
  %a = load <4 x i8>, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr <4 x i8>, ptr addrspace(1) %in.b, i32 %tid
  %b = load <4 x i8>, ptr addrspace(1) %b.ptr
  %c.ptr = getelementptr i32, ptr addrspace(1) %in.c, i32 %tid
  %c = load i32, ptr addrspace(1) %c.ptr
  %a0 = extractelement <4 x i8> %a, i32 0
  %a0.w = zext i8 %a0 to i32
  %b0 = extractelement <4 x i8> %b, i32 0
  %b0.w = zext i8 %b0 to i32
  %m0 = mul i32 %a0.w, %b0.w
  %a1 = extractelement <4 x i8> %a, i32 1
  %a1.w = zext i8 %a1 to i32
  %b1 = extractelement <4 x i8> %b, i32 1
  %b1.w = zext i8 %b1 to i32
  %m1 = mul i32 %a1.w, %b1.w
  %a2 = extractelement <4 x i8> %a, i32 2
  %a2.w = zext i8 %a2 to i32
  %b2 = extractelement <4 x i8> %b, i32 2
  %b2.w = zext i8 %b2 to i32
  %m2 = mul i32 %a2.w, %b2.w
  %x = xor i32 %m2, %c
  %s = add i32 %m1, %x
  %r = add i32 %m0, %s
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
