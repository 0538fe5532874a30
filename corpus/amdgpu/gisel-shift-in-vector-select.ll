; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel leaves a shift that it cannot select in a select of vectors.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [4, "0x656d641ed544ecf"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i8>, ptr addrspace(1) %in, align 2
  %trunc = trunc <2 x i8> %load to <2 x i1>
  %select = select <2 x i1> %trunc, <2 x i64> zeroinitializer, <2 x i64> <i64 4, i64 456787990867627727>
  store <2 x i64> %select, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
