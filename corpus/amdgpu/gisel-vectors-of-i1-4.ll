; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 0, "same_as": "gisel-vectors-of-i1", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i32 %in, i32 %in1) #0 {
entry:
  %local1 = alloca [32 x i8], align 4, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local1 to ptr
  %icmp = icmp sle i32 %in, %in1
  %zext = zext i1 %icmp to i32
  %trunc = trunc i32 %zext to i8
  call void @llvm.memset.p0.i32(ptr %addrspacecast, i8 %trunc, i32 25, i1 false)
  ret void
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

attributes #0 = { "target-cpu"="gfx942" }
