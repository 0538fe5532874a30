; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/200792"}, "note": "GlobalISel cannot select a phi of i1 that is a lane mask."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, i64 %in2) local_unnamed_addr #0 {
entry:
  br label %stay

stay:                                             ; preds = %after25, %entry
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %done, label %loop23.preheader

loop23.preheader:                                 ; preds = %loop23.preheader, %stay
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %after25, label %loop23.preheader

after25:                                          ; preds = %loop23.preheader
  %icmp = icmp ult i64 0, %in2
  br i1 %icmp, label %stay, label %done

done:                                             ; preds = %after25, %stay
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
