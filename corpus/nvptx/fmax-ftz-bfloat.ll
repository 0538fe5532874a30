; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "The eight .ftz forms of fmin and fmax on bfloat are intrinsics with no PTX instruction to select.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/170079"}}
; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "bf16", "values": [1.5, 2.0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %pair) {
  %a = load bfloat, ptr addrspace(1) %pair
  %second = getelementptr bfloat, ptr addrspace(1) %pair, i32 1
  %b = load bfloat, ptr addrspace(1) %second
  %max = call bfloat @llvm.nvvm.fmax.ftz.bf16(bfloat %a, bfloat %b)
  store bfloat %max, ptr addrspace(1) %pair
  ret void
}

declare bfloat @llvm.nvvm.fmax.ftz.bf16(bfloat, bfloat)
