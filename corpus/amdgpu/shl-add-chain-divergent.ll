; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198508"}, "note": "A divergent chain of shifts and adds is selected for the scalar unit, behind v_readfirstlane."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": [1, 2, 3, "0x3e8"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x2bf5", "0x33f5", "0x3bf5", "0x1f63f5"]},
; LANEDIFF:           7]}
; Applies five shift-and-add steps with a uniform addend to a per-lane value.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in.a, ptr addrspace(1) %out.r, i32 %u) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i32, ptr addrspace(1) %in.a, i32 %tid
  %a = load i32, ptr addrspace(1) %a.ptr
  %s0 = shl i32 %a, 1
  %t0 = add i32 %s0, %u
  %s1 = shl i32 %t0, 2
  %t1 = add i32 %s1, %u
  %s2 = shl i32 %t1, 3
  %t2 = add i32 %s2, %u
  %s3 = shl i32 %t2, 4
  %t3 = add i32 %s3, %u
  %s4 = shl i32 %t3, 1
  %r = add i32 %s4, %u
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
