; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 0, "passes": "default<O2>", "same_as": "bitcast-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": ["0x10001", 256]},
; LANEDIFF:           {"type": "i8", "count": 3}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i8>, ptr addrspace(1) %in, align 4
  %trunc = trunc <3 x i8> %load to <3 x i1>
  %compare2 = sext <3 x i1> %trunc to <3 x i16>
  %single-bit = xor <3 x i16> %compare2, splat (i16 1)
  %bitcast = bitcast <3 x i16> %single-bit to <2 x i24>
  %zext = zext <2 x i24> %bitcast to <2 x i32>
  store <2 x i32> %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_121f" }
