; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "GlobalISel sign-extends a uniform integer of 33 to 63 bits from its low word and an undefined high one."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in, align 8
  %trunc = trunc i64 %load to i48
  %sext = sext i48 %trunc to i64
  store i64 %sext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
