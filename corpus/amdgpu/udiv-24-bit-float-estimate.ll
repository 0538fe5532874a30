; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201186"}, "note": "The 24-bit division through floats overshoots by one near 2^24, and is never corrected downwards."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0xfffffe", "0xfffffe", "0xfffffa", "0x3e8"]},
; LANEDIFF:           {"type": "i32", "values": [3, 7, 11, 9]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x555554", "0x249248", "0x1745d0", 111]}]}
; Divides two values masked to 24 bits; the dividends are one below a multiple of the divisor near 2^24.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i32, ptr addrspace(1) %in.a, i32 %tid
  %a = load i32, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i32, ptr addrspace(1) %in.b, i32 %tid
  %b = load i32, ptr addrspace(1) %b.ptr
  %x = and i32 %a, 16777215
  %y = and i32 %b, 16777215
  %r = udiv i32 %x, %y
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
