; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "pass", "19": "invalid-code", "22": "wrong-code"}, "note": "InstCombine narrows a float operation to bfloat, whose denormal mode is another.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "values": ["0x80"]},
; LANEDIFF:           {"type": "bf16", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in1, align 2
  %fpext = fpext bfloat %load to float
  %fsub = fsub float 0x37FB800000000000, %fpext
  %fptrunc = fptrunc float %fsub to bfloat
  store bfloat %fptrunc, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
