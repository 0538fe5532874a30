; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 2, "same_as": "dynamic-alloca-address-scaled", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           22,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in, i64 %in1) local_unnamed_addr #0 {
entry:
  %alloca = alloca i8, i32 %in, align 1, addrspace(5)
  store i64 %in1, ptr addrspace(5) %alloca, align 1
  %addrspacecast = addrspacecast ptr addrspace(5) %alloca to ptr
  %load = load bfloat, ptr %addrspacecast, align 1
  store bfloat %load, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
