; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "pass", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [2], "block": [64],
; LANEDIFF:  "args": [{"type": "i32", "values": [3, -7, 2147483647, 19, 1000, -1, 42], "count":
; LANEDIFF:            128},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [-2147474150, -2147474160]}]}
; Sums 64 words per block (wrapping) with a shared-memory tree and barriers.

target triple = "nvptx64-nvidia-cuda"

@part = internal addrspace(3) global [64 x i32] undef

define ptx_kernel void @k(ptr %in, ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %blk = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %base = shl i32 %blk, 6
  %g = add i32 %base, %t
  %pi = getelementptr i32, ptr %in, i32 %g
  %v = load i32, ptr %pi
  %mine = getelementptr i32, ptr addrspace(3) @part, i32 %t
  store i32 %v, ptr addrspace(3) %mine
  br label %round

round:
  %step = phi i32 [ 32, %entry ], [ %half, %next ]
  call void @llvm.nvvm.barrier0()
  %active = icmp ult i32 %t, %step
  br i1 %active, label %fold, label %next

fold:
  %other = getelementptr i32, ptr addrspace(3) %mine, i32 %step
  %x = load i32, ptr addrspace(3) %mine
  %y = load i32, ptr addrspace(3) %other
  %s = add i32 %x, %y
  store i32 %s, ptr addrspace(3) %mine
  br label %next

next:
  %half = lshr i32 %step, 1
  %more = icmp ne i32 %half, 0
  br i1 %more, label %round, label %tail

tail:
  %first = icmp eq i32 %t, 0
  br i1 %first, label %write, label %done

write:
  %total = load i32, ptr addrspace(3) @part
  %po = getelementptr i32, ptr %out, i32 %blk
  store i32 %total, ptr %po
  br label %done

done:
  ret void
}

declare void @llvm.nvvm.barrier0() convergent
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
