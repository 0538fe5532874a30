; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "A sum of products of `<3 x i8>` leaves an operand that type legalisation cannot scalarise.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 3},
; LANEDIFF:           {"type": "i8", "count": 3},
; LANEDIFF:           {"type": "i8", "count": 3, "expect": [0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in26, ptr addrspace(1) %in27, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x i8>, ptr addrspace(1) %in26, align 4
  %mul = mul <3 x i8> %load, %load
  %load1 = load <3 x i8>, ptr addrspace(1) %in27, align 4
  %mul2 = mul <3 x i8> %load, %load1
  %multiply-add5 = add <3 x i8> %mul2, %mul2
  %multiply-add46 = add <3 x i8> %mul, %multiply-add5
  store <3 x i8> %multiply-add46, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
