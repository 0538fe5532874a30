; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 2, "same_as": "dot4-chain-through-xor", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0x3da646a5"]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [-1, 0]},
; LANEDIFF:           0,
; LANEDIFF:           "0x3da6b8a4",
; LANEDIFF:           "0xffff"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in1, i32 %in, i32 %in2, i32 %in3) local_unnamed_addr #0 {
entry:
  %and = and i32 %in3, 255
  %insertelement = insertelement <2 x i32> poison, i32 %and, i64 0
  %lshr = lshr i32 %in, 24
  %insertelement1 = insertelement <2 x i32> %insertelement, i32 %lshr, i64 1
  %load = load <2 x i8>, ptr addrspace(1) %in1, align 2
  %zext = zext <2 x i8> %load to <2 x i32>
  %mul = mul <2 x i32> %insertelement1, %zext
  %extractelement = extractelement <2 x i32> %mul, i64 0
  %xor = xor i32 %in2, %extractelement
  %extractelement2 = extractelement <2 x i32> %mul, i64 1
  %dot-product12 = add i32 %xor, %extractelement2
  store i32 %dot-product12, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
