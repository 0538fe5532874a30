; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 1, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x8055", "0x0"]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": ["0xef9dc823ebd3e616", 0]},
; LANEDIFF:           {"type": "f16", "count": 2}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in32, ptr addrspace(1) %in34, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in32, align 4
  %call = call ptx_device <2 x half> @function5(<2 x half> %load, ptr addrspace(1) %in34)
  store <2 x half> %call, ptr addrspace(1) %out, align 4
  ret void
}

define internal ptx_device <2 x half> @function5(<2 x half> %0, ptr addrspace(1) %1) #1 {
entry:
  %load = load i128, ptr addrspace(1) %1, align 16
  %trunc = trunc i128 %load to i68
  %trunc1 = trunc i68 %trunc to i16
  %uitofp = uitofp i16 %trunc1 to half
  %.splatinsert = insertelement <2 x half> poison, half %uitofp, i64 0
  %fmul = fmul <2 x half> %0, %.splatinsert
  ret <2 x half> %fmul
}

attributes #0 = { "target-cpu"="sm_90a" }
attributes #1 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_90a" }
