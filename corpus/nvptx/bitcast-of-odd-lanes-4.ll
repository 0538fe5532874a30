; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 0, "same_as": "bitcast-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 3, "expect": ["0xe5ffff", "0xd8cfff", "0x7fffcb"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %bitcast64 = bitcast <4 x i18> <i18 131071, i18 -7, i18 48524, i18 131071> to <3 x i24>
  %zext = zext <3 x i24> %bitcast64 to <3 x i32>
  store <3 x i32> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="sm_90a" }
