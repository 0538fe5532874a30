; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 2, "same_as": "sdwa-ashr-i16-zext", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0xfff4"]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [-3072]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %in1) local_unnamed_addr #0 {
entry:
  %load = load i16, ptr addrspace(1) %in, align 2
  %ashr = ashr i16 %load, 8
  %zext = zext i16 %ashr to i32
  %part-of-narrow-result8 = xor i32 %in1, %zext
  store i32 %part-of-narrow-result8, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
