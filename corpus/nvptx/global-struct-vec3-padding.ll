; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201246"}, "note": "An initialiser leaves out the padding after a vector of three, so later fields are misplaced."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [11, 22, 33, 44]}]}
; Reads the three vector lanes and the following field of an initialised global struct.

target triple = "nvptx64-nvidia-cuda"

@rec = addrspace(1) global { <3 x i32>, i32 } { <3 x i32> <i32 11, i32 22, i32 33>, i32 44 }

define ptx_kernel void @k(ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %last = icmp eq i32 %t, 3
  %word = select i1 %last, i32 4, i32 %t
  %src = getelementptr i32, ptr addrspace(1) @rec, i32 %word
  %v = load i32, ptr addrspace(1) %src
  %po = getelementptr i32, ptr %out, i32 %t
  store i32 %v, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
