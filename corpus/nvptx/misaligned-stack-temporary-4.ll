; LANEDIFF-RECORD: {"format": 1, "target": "sm_120a", "opt": 2, "same_as": "misaligned-stack-temporary", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 7},
; LANEDIFF:           {"type": "i8", "count": 8},
; LANEDIFF:           {"type": "i16", "count": 8},
; LANEDIFF:           {"type": "i16", "count": 8, "expect": ["0x8000", "0x8000", "0x8000",
; LANEDIFF:            "0x8000", "0x8000", "0x8000", "0x8000", "0x8000"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %region21.pattern-fill, ptr %in38, ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %local = alloca [7 x i8], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %region21.pattern-fill, ptr %local, i64 7, i1 false)
  %load = load <8 x i16>, ptr addrspace(1) %in, align 16
  %load1 = load <8 x i8>, ptr %in38, align 8
  %trunc = trunc <8 x i8> %load1 to <8 x i1>
  %vector-rearrangement16 = call <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16> %load, <8 x i1> %trunc, <8 x i16> splat (i16 -32768))
  store <8 x i16> %vector-rearrangement16, ptr addrspace(1) %out, align 16
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare <8 x i16> @llvm.experimental.vector.compress.v8i16(<8 x i16>, <8 x i1>, <8 x i16>)

attributes #0 = { "target-cpu"="sm_120a" }
