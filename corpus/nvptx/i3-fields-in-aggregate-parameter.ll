; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "Adjacent i3 fields of an aggregate parameter are stored as b16, and overwrite each other.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [-22]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [2]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in8, ptr addrspace(1) %out) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in8, align 1
  %trunc = trunc i8 %load to i3
  %insertvalue = insertvalue { <4 x half>, i32, i16, <2 x i16>, i3, i3 } zeroinitializer, i3 %trunc, 5
  %call = call { <4 x half>, i32, i16, <2 x i16>, i3, i3 } @function2({ <4 x half>, i32, i16, <2 x i16>, i3, i3 } %insertvalue)
  %extractvalue = extractvalue { <4 x half>, i32, i16, <2 x i16>, i3, i3 } %call, 5
  %zext = zext i3 %extractvalue to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

define { <4 x half>, i32, i16, <2 x i16>, i3, i3 } @function2({ <4 x half>, i32, i16, <2 x i16>, i3, i3 } %0) #0 {
entry:
  ret { <4 x half>, i32, i16, <2 x i16>, i3, i3 } %0
}

attributes #0 = { "target-cpu"="sm_90" }
