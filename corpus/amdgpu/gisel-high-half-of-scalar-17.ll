; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "expect": [1, 0]},
; LANEDIFF:           "0x80000000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %bitcast = bitcast i32 %in to <2 x i16>
  %icmp = icmp eq <2 x i16> %bitcast, zeroinitializer
  %zext = zext <2 x i1> %icmp to <2 x i8>
  store <2 x i8> %zext, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
