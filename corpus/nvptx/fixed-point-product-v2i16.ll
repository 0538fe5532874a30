; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "crash", "22": "crash"}, "note": "llvm.smul.fix on `<2 x i16>` leaves a double-width product that cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [0, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x i16>, ptr addrspace(1) %in1, align 4
  %smul.fix = call <2 x i16> @llvm.smul.fix.v2i16(<2 x i16> %load, <2 x i16> %load1, i32 3)
  store <2 x i16> %smul.fix, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x i16> @llvm.smul.fix.v2i16(<2 x i16>, <2 x i16>, i32)

attributes #0 = { "target-cpu"="sm_75" }
