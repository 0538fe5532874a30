; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "GlobalISel gets a lane of a bitcast wrong where it straddles two elements of the source.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/215154"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16},
; LANEDIFF:           {"type": "i8", "count": 16, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32,
; LANEDIFF:            63, 63, 63, 63, 15]},
; LANEDIFF:           {"type": "i32", "count": 3, "values": [0, 0, "0x3ffffffe"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in1, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i32>, ptr addrspace(1) %in, align 16
  %bitcast = bitcast <3 x i32> %load to <16 x i6>
  %load1 = load <16 x i8>, ptr %in1, align 16
  %trunc = trunc <16 x i8> %load1 to <16 x i6>
  %sub = sub <16 x i6> %bitcast, %trunc
  %zext = zext <16 x i6> %sub to <16 x i8>
  store <16 x i8> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
