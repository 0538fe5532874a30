; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/204362"}, "note": "The carry out of (a + b) + carry is taken from one addc, so it includes the carry of a + b."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0xffffffff", "0xfffffffe", 5, "0x80000000"]},
; LANEDIFF:           {"type": "i32", "values": [1, 1, 6, "0x80000001"]},
; LANEDIFF:           {"type": "i32", "values": [0, "0xffffffff", "0xffffffff", "0xffffffff"]},
; LANEDIFF:           {"type": "i32", "values": [0, 1, 1, 1]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 0, 12, 2]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 1, 0, 0]}]}
; Adds the carry of c + d to the wrapped sum a + b and reports the carry of that last addition only.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %in.c, ptr addrspace(1) %in.d, ptr addrspace(1) %out.r, ptr addrspace(1) %out.carry) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i32, ptr addrspace(1) %in.a, i32 %tid
  %a = load i32, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i32, ptr addrspace(1) %in.b, i32 %tid
  %b = load i32, ptr addrspace(1) %b.ptr
  %c.ptr = getelementptr i32, ptr addrspace(1) %in.c, i32 %tid
  %c = load i32, ptr addrspace(1) %c.ptr
  %d.ptr = getelementptr i32, ptr addrspace(1) %in.d, i32 %tid
  %d = load i32, ptr addrspace(1) %d.ptr
  %s = add i32 %a, %b
  %low = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %c, i32 %d)
  %f = extractvalue { i32, i1 } %low, 1
  %f.w = zext i1 %f to i32
  %p = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %s, i32 %f.w)
  %r = extractvalue { i32, i1 } %p, 0
  %o = extractvalue { i32, i1 } %p, 1
  %carry = zext i1 %o to i32
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  %carry.ptr = getelementptr i32, ptr addrspace(1) %out.carry, i32 %tid
  store i32 %carry, ptr addrspace(1) %carry.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
