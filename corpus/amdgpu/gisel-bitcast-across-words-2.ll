; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "same_as": "gisel-bitcast-across-words", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16},
; LANEDIFF:           {"type": "i8", "count": 16, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 7,
; LANEDIFF:            7, 7, 7, 3]},
; LANEDIFF:           {"type": "i16", "count": 3, "values": [0, 0, "0x7fff"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in22, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i16>, ptr addrspace(1) %in, align 8
  %bitcast = bitcast <3 x i16> %load to <16 x i3>
  %load1 = load <16 x i8>, ptr %in22, align 16
  %trunc = trunc <16 x i8> %load1 to <16 x i3>
  %add = add <16 x i3> %bitcast, %trunc
  %zext = zext <16 x i3> %add to <16 x i8>
  store <16 x i8> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
