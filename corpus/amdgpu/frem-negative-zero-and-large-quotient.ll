; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "pass"}}
; frem becomes an fma with the truncated quotient, which is not exact and loses the sign of zero.
; Upstream: https://github.com/llvm/llvm-project/pull/70448
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x80000000", "0xc1000000", "0x501502f9", "0x40f00000"]},
; LANEDIFF:           {"type": "i32", "values": ["0x40000000", "0x40000000", "0x40400000", "0x40000000"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x80000000", "0x80000000", "0x3f800000",
; LANEDIFF:             "0x3fc00000"]}]}
; Takes float remainders, with an exact negative multiple and a very large quotient among the inputs.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr float, ptr addrspace(1) %in.a, i32 %tid
  %a = load float, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr float, ptr addrspace(1) %in.b, i32 %tid
  %b = load float, ptr addrspace(1) %b.ptr
  %r = frem float %a, %b
  %r.ptr = getelementptr float, ptr addrspace(1) %out.r, i32 %tid
  store float %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
