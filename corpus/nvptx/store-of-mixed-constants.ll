; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 3, "reduced": true, "verdicts": {"16": "crash", "19": "pass", "22": "invalid-code"}, "note": "A vector store gets an integer and a float constant as its elements, which ptxas rejects.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8, "expect": [1, 0, 0, 1, 1, -16, 127, -57]},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x1"]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": ["0xc77ff001"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region39.nvvm-membar, ptr addrspace(1) %out40.nvvm-membar, ptr addrspace(1) %out41.nvvm-membar) #0 {
entry:
  %local = alloca [8 x i8], align 8
  store <2 x i32> splat (i32 16777217), ptr %local, align 8
  %load = load bfloat, ptr %local, align 2
  store bfloat %load, ptr addrspace(1) %out40.nvvm-membar, align 2
  %gep = getelementptr i8, ptr %local, i32 4
  store float 0xC0EFFE0020000000, ptr %gep, align 4
  %gep1 = getelementptr i8, ptr %local, i32 4
  %load2 = load i32, ptr %gep1, align 4
  store i32 %load2, ptr addrspace(1) %out41.nvvm-membar, align 4
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 8 %region39.nvvm-membar, ptr %local, i64 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

attributes #0 = { "target-cpu"="sm_80" }
