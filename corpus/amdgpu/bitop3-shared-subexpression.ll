; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198556"}, "note": "The truth table of v_bitop3 is wrong when the tree uses a subexpression twice."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x12345678", "0xffff0000", "0x80c1f27f", "0xdeadbeef"]},
; LANEDIFF:           {"type": "i32", "values": ["0xf0f0f0f", "0xff00ff", "0xfedcba98", "0x13579bdf"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x10305070", "0xff000000", "0x14067",
; LANEDIFF:             "0xcca82420"]}]}
; Computes (a | t) ^ t with t = ~(b | a) ^ b, so t feeds both sides of the last operation.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i32, ptr addrspace(1) %in.a, i32 %tid
  %a = load i32, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i32, ptr addrspace(1) %in.b, i32 %tid
  %b = load i32, ptr addrspace(1) %b.ptr
  %o = or i32 %b, %a
  %n = xor i32 %o, -1
  %t = xor i32 %n, %b
  %u = or i32 %a, %t
  %r = xor i32 %u, %t
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
