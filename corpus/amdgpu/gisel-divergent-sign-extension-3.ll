; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 2, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": ["0x3a3f98c89091f836",
; LANEDIFF:            "0x3d70ba2de12"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out15.call-with-aggregates) #0 {
entry:
  %insertvalue = insertvalue { i108, <8 x i16> } poison, i108 77884884981314254051888906500150, 0
  %call = call { i32, i8, <2 x half>, i64 } @function2({ i108, <8 x i16> } %insertvalue, ptr addrspace(1) %out15.call-with-aggregates)
  ret void
}

define { i32, i8, <2 x half>, i64 } @function2({ i108, <8 x i16> } %0, ptr addrspace(1) %1) #0 {
entry:
  %extractvalue = extractvalue { i108, <8 x i16> } %0, 0
  %sext = sext i108 %extractvalue to i128
  store i128 %sext, ptr addrspace(1) %1, align 16
  ret { i32, i8, <2 x half>, i64 } zeroinitializer
}

attributes #0 = { "target-cpu"="gfx1201" }
