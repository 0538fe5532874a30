; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "verdicts": {"16": "unsupported", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [2], "block": [128],
; LANEDIFF:  "args": [{"type": "i32", "values": [3, "0xfffffff9", "0x7fffffff", "0x3e8", "0xfffe1dc0", 42, 9],
; LANEDIFF:             "count": 256},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": ["0x77873031", "0xf7cc61a5"]}]}
; Each workgroup sums its 128 inputs, weighted by position, with a tree reduction in LDS.

target triple = "amdgcn-amd-amdhsa"

@partial = internal addrspace(3) global [128 x i32] undef, align 4

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %base = shl i32 %group, 7
  %index = add i32 %base, %tid
  %x.ptr = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %x = load i32, ptr addrspace(1) %x.ptr
  %weight = add i32 %tid, 1
  %weighted = mul i32 %x, %weight
  %mine = getelementptr i32, ptr addrspace(3) @partial, i32 %tid
  store i32 %weighted, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  br label %round

round:
  %stride = phi i32 [ 64, %entry ], [ %half, %sync ]
  %active = icmp ult i32 %tid, %stride
  br i1 %active, label %combine, label %sync

combine:
  %theirs = getelementptr i32, ptr addrspace(3) %mine, i32 %stride
  %left = load i32, ptr addrspace(3) %mine
  %right = load i32, ptr addrspace(3) %theirs
  %sum = add i32 %left, %right
  store i32 %sum, ptr addrspace(3) %mine
  br label %sync

sync:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %half = lshr i32 %stride, 1
  %more = icmp ne i32 %half, 0
  br i1 %more, label %round, label %reduced

reduced:
  %leader = icmp eq i32 %tid, 0
  br i1 %leader, label %publish, label %exit

publish:
  %total = load i32, ptr addrspace(3) @partial
  %total.ptr = getelementptr i32, ptr addrspace(1) %out, i32 %group
  store i32 %total, ptr addrspace(1) %total.ptr
  br label %exit

exit:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()
declare void @llvm.amdgcn.s.barrier()
