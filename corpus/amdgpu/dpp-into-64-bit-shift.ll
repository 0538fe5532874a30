; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/222216"}, "note": "DPP is folded into a 64-bit shift, which has no such form."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i64", "values": ["0x100000000", "0xffffffff", 5, "0x123456789abcdef0"]},
; LANEDIFF:           {"type": "i32", "values": [1, 5, 33, 0]},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": ["0x2000000000", "0x1fffffffe", 5,
; LANEDIFF:             "0x3579bde000000000"]}]}
; Shifts an i64 left by an amount taken from the neighbouring lane with DPP.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i64, ptr addrspace(1) %in.a, i32 %tid
  %a = load i64, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i32, ptr addrspace(1) %in.b, i32 %tid
  %b = load i32, ptr addrspace(1) %b.ptr
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %b, i32 177, i32 15, i32 15, i1 true)
  %w = zext i32 %d to i64
  %r = shl i64 %a, %w
  %r.ptr = getelementptr i64, ptr addrspace(1) %out.r, i32 %tid
  store i64 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
