; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Type legalisation cannot split the mask of vector.extract.last.active.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/180290"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in41, ptr addrspace(1) %in42, ptr addrspace(1) %in43, ptr addrspace(1) %out) #0 {
entry:
  %load = load <4 x i8>, ptr addrspace(1) %in41, align 4
  %load1 = load <4 x i8>, ptr addrspace(1) %in42, align 4
  %trunc = trunc <4 x i8> %load1 to <4 x i1>
  %load2 = load i8, ptr addrspace(1) %in43, align 1
  %vector-lane-query = call i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8> %load, <4 x i1> %trunc, i8 %load2)
  store i8 %vector-lane-query, ptr addrspace(1) %out, align 1
  ret void
}

declare i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8>, <4 x i1>, i8)

attributes #0 = { "target-cpu"="sm_100" }
