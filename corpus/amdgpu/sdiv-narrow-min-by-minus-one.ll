; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/203436"}, "note": "A narrowed sdiv sign-extends its quotient from the operands' width, so min / -1 has the wrong sign."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i8", "values": [128, 128, 127, 192]},
; LANEDIFF:           {"type": "i8", "values": [255, 2, 255, 4]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [128, "0xffffffc0", "0xffffff81", "0xfffffff0"]}]}
; Divides two sign-extended i8 values as i32, including -128 / -1 = 128.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i8, ptr addrspace(1) %in.a, i32 %tid
  %a = load i8, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i8, ptr addrspace(1) %in.b, i32 %tid
  %b = load i8, ptr addrspace(1) %b.ptr
  %x = sext i8 %a to i32
  %y = sext i8 %b to i32
  %r = sdiv i32 %x, %y
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
