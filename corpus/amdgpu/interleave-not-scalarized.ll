; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/212547"}, "note": "Type legalisation cannot scalarise the result of an interleave."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 12, "expect": [0, 0, 21, 0, 0, 0, 0, 0, 20, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in4, ptr addrspace(1) %in6, ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i8>, ptr addrspace(1) %in4, align 2
  %load1 = load <2 x i8>, ptr addrspace(1) %in, align 2
  %load2 = load <2 x i8>, ptr addrspace(1) %in6, align 2
  %vector.interleave6 = call <12 x i8> @llvm.vector.interleave6.v12i8(<2 x i8> %load, <2 x i8> %load1, <2 x i8> <i8 21, i8 20>, <2 x i8> %load2, <2 x i8> %load1, <2 x i8> %load1)
  store <12 x i8> %vector.interleave6, ptr addrspace(1) %out, align 16
  ret void
}

declare <12 x i8> @llvm.vector.interleave6.v12i8(<2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>)

attributes #0 = { "target-cpu"="gfx90a" }
