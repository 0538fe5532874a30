; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "The DAG combiner drops an fptrunc and its fpext, neither of which has the contract flag.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/224743"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "values": ["0xbc97"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbfb77348"]},
; LANEDIFF:           "0x3d758438",
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in34, ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %mixed-precision16 = fadd nnan ninf nsz contract float %in, 0xBFF4F00000000000
  %fptrunc = fptrunc float %mixed-precision16 to half
  %fpext = fpext half %fptrunc to float
  %load = load half, ptr addrspace(1) %in34, align 2
  %fneg = fneg half %load
  %fpext1 = fpext half %fneg to float
  %mixed-precision17 = call nnan ninf contract float @llvm.fma.f32(float %fpext, float %fpext1, float %in1)
  store float %mixed-precision17, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)

attributes #0 = { "target-cpu"="sm_90a" }
