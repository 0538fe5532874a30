; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198491"}, "note": "SDWA sign-extends a byte to 32 bits where only 16 should be."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i16", "values": ["0x8000", "0x7f00", "0xff12", "0xc3a5"]},
; LANEDIFF:           {"type": "i16", "values": [1, 2, 3, 4]},
; LANEDIFF:           {"type": "i32", "values": [0, 1, "0x1000", 7]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0xff80", 128, "0x10fff", "0xffca"]}]}
; Adds two i16 values, shifts the sum right arithmetically by 8, zero-extends it and adds an i32.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %in.c, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i16, ptr addrspace(1) %in.a, i32 %tid
  %a = load i16, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i16, ptr addrspace(1) %in.b, i32 %tid
  %b = load i16, ptr addrspace(1) %b.ptr
  %c.ptr = getelementptr i32, ptr addrspace(1) %in.c, i32 %tid
  %c = load i32, ptr addrspace(1) %c.ptr
  %t = add i16 %a, %b
  %s = ashr i16 %t, 8
  %z = zext i16 %s to i32
  %r = add i32 %z, %c
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
