; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 3, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, 1]},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x i64>, ptr addrspace(1) %in, align 16
  %trunc = trunc <2 x i64> %load to <2 x i48>
  %load1 = load <2 x i8>, ptr addrspace(1) %in1, align 2
  %trunc2 = trunc <2 x i8> %load1 to <2 x i1>
  %sext = sext <2 x i1> %trunc2 to <2 x i48>
  %sub = sub <2 x i48> %trunc, %sext
  %zext = zext <2 x i48> %sub to <2 x i64>
  store <2 x i64> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
