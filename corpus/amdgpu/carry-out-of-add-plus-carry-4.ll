; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "same_as": "carry-out-of-add-plus-carry", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           "0x80000001"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in, i32 %in1) #0 {
entry:
  %add = add i32 %in, 508336054
  %icmp = icmp ult i32 %add, %in
  %zext = zext i1 %icmp to i32
  %uadd.with.overflow = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %in1, i32 %in1)
  %extractvalue = extractvalue { i32, i1 } %uadd.with.overflow, 0
  %uadd.with.overflow1 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %extractvalue, i32 %zext)
  %extractvalue2 = extractvalue { i32, i1 } %uadd.with.overflow1, 1
  %zext3 = zext i1 %extractvalue2 to i8
  store i8 %zext3, ptr addrspace(1) %out, align 1
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)

attributes #0 = { "target-cpu"="gfx1250" }
