; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "mllvm": ["-nvptx-no-f16-math"], "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "With -nvptx-no-f16-math, llvm.canonicalize of half becomes a missing library call.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/222484"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %canonicalize12 = call half @llvm.canonicalize.f16(half %load)
  store half %canonicalize12, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.canonicalize.f16(half)

attributes #0 = { "target-cpu"="sm_90" }
