; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": ["0x3fffffffffc00"]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x3fffffffffc00"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %local = alloca { i54, <2 x i32>, i64 }, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  store { i54, <2 x i32>, i64 } zeroinitializer, ptr %addrspacecast, align 8
  %load = load i64, ptr addrspace(1) %in, align 8
  %trunc = trunc i64 %load to i54
  %sext = sext i54 %trunc to i64
  store i64 %sext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
