; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "A `<3 x i3>` kernel parameter is read as one byte an element.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/104524"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [[0, 0, 0]]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(<3 x i3> %arg21) #0 {
entry:
  %kernel-parameter2 = sext <3 x i3> %arg21 to <3 x i16>
  %call = call <3 x i16> @function4(<3 x i16> %kernel-parameter2)
  ret void
}

define <3 x i16> @function4(<3 x i16> %0) #0 {
entry:
  ret <3 x i16> zeroinitializer
}

attributes #0 = { "target-cpu"="sm_90" }
