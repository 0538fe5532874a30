; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/214544"}, "note": "fptrunc(fmul) becomes v_fma_mixlo_f16 with an addend of +0.0, which turns -0.0 into +0.0."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0xc0400000", 0, "0x3fc00000", "0x80000000"]},
; LANEDIFF:           {"type": "i32", "values": [0, "0xc0e00000", "0x40000000", "0xc0800000"]},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": ["0x8000", "0x8000", "0x4200", 0]}]}
; Multiplies two floats and rounds the product to half; two products are -0.0.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %in.b, ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr float, ptr addrspace(1) %in.a, i32 %tid
  %a = load float, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr float, ptr addrspace(1) %in.b, i32 %tid
  %b = load float, ptr addrspace(1) %b.ptr
  %m = fmul float %a, %b
  %r = fptrunc float %m to half
  %r.ptr = getelementptr half, ptr addrspace(1) %out.r, i32 %tid
  store half %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
