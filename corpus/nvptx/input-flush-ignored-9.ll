; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "values": ["0xbd2e7b60", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 4, "values": ["0x0", "0x0", "0x57b", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x80000000", "0x0"]},
; LANEDIFF:           1]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in1, ptr %in3, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %load = load <2 x float>, ptr %in1, align 8
  %insertvalue = insertvalue { i32, <2 x float> } zeroinitializer, <2 x float> %load, 1
  %call = call { i32, <2 x float> } @function({ i32, <2 x float> } %insertvalue, i32 %in, ptr %in3)
  %extractvalue = extractvalue { i32, <2 x float> } %call, 1
  store <2 x float> %extractvalue, ptr addrspace(1) %out, align 8
  ret void
}

define { i32, <2 x float> } @function({ i32, <2 x float> } %0, i32 %1, ptr %2) #1 {
entry:
  %extractvalue = extractvalue { i32, <2 x float> } %0, 1
  %zext = zext i32 %1 to i64
  %gep = getelementptr i64, ptr %2, i64 %zext
  %load = load <2 x float>, ptr %gep, align 8
  %fmul = fmul <2 x float> %extractvalue, %load
  %insertvalue = insertvalue { i32, <2 x float> } %0, <2 x float> %fmul, 1
  ret { i32, <2 x float> } %insertvalue
}

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_90" }
