; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 1, "same_as": "abdu-as-abs", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [0, 0]},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [-1, -1]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %icmp = icmp ugt <2 x i16> splat (i16 -1), %load
  %sub = sub <2 x i16> splat (i16 -1), %load
  %sub1 = sub <2 x i16> %load, splat (i16 -1)
  %select = select <2 x i1> %icmp, <2 x i16> %sub, <2 x i16> %sub1
  store <2 x i16> %select, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_80" }
