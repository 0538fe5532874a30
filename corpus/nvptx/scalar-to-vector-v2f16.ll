; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/175712"}, "note": "Shuffling the bytes of a half leaves a scalar_to_vector that cannot be selected."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "expect": [0, 2, 0, 0]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x0"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %bitcast = bitcast half %load to <2 x i8>
  %shuffle = shufflevector <2 x i8> %bitcast, <2 x i8> <i8 2, i8 0>, <4 x i32> <i32 1, i32 2, i32 1, i32 1>
  store <4 x i8> %shuffle, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
