; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "A `<4 x i1>` return value overruns its parameter. ptxas happens to compile it right.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/104524"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %call = call <4 x i1> @function()
  ret void
}

define internal <4 x i1> @function() #0 {
entry:
  ret <4 x i1> zeroinitializer
}

attributes #0 = { "target-cpu"="sm_90" }
