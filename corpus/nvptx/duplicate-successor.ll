; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "mllvm": ["-verify-machineinstrs"], "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "A block lists one successor twice, which the machine verifier rejects.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/84801"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i32 %in) #0 {
entry:
  switch i32 %in, label %node5 [
    i32 1, label %node5
    i32 3, label %node5
  ]

node5:                                            ; preds = %entry, %entry, %entry
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
