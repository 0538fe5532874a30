; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "invalid-code"}, "note": "An odd integer above 64 bits is passed as .b128, which the declared PTX version does not have.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/154824"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %call = call i96 @function2()
  ret void
}

define internal i96 @function2() #0 {
entry:
  ret i96 0
}

attributes #0 = { "target-cpu"="sm_90" }
