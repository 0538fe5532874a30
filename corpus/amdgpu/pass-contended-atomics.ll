; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "verdicts": {"16": "unsupported", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [3], "block": [70],
; LANEDIFF:  "args": [{"type": "i32", "values": [3, "0xfffffff9", "0x7fffffff", "0x3e8", "0xfffe1dc0", 42, 9],
; LANEDIFF:             "count": 70},
; LANEDIFF:           {"type": "i32", "values": [5, 0, "0x80000000", 0], "expect": ["0x78024d81", "0x80b70f1c",
; LANEDIFF:             "0x7ffffffd", 630]},
; LANEDIFF:           {"type": "i8", "values": [1, 2, 3, 250], "expect": [247, 80, 235, 74]}]}
; 210 threads in three workgroups add, xor, take the signed maximum and count into shared words, and add into four neighbouring bytes.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %words, ptr addrspace(1) %bytes) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %v.ptr = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %v = load i32, ptr addrspace(1) %v.ptr
  %weight = add i32 %tid, 1
  %x = mul i32 %v, %weight
  %xor.ptr = getelementptr i32, ptr addrspace(1) %words, i32 1
  %max.ptr = getelementptr i32, ptr addrspace(1) %words, i32 2
  %count.ptr = getelementptr i32, ptr addrspace(1) %words, i32 3
  %old.sum = atomicrmw add ptr addrspace(1) %words, i32 %x syncscope("agent") monotonic
  %old.xor = atomicrmw xor ptr addrspace(1) %xor.ptr, i32 %x syncscope("agent") monotonic
  %old.max = atomicrmw max ptr addrspace(1) %max.ptr, i32 %x syncscope("agent") monotonic
  %old.count = atomicrmw add ptr addrspace(1) %count.ptr, i32 3 syncscope("agent") monotonic
  %slot = and i32 %tid, 3
  %byte.ptr = getelementptr i8, ptr addrspace(1) %bytes, i32 %slot
  %x.byte = trunc i32 %x to i8
  %old.byte = atomicrmw add ptr addrspace(1) %byte.ptr, i8 %x.byte syncscope("agent") monotonic
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
