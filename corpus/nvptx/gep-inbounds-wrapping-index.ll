; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183402"}, "note": "The index of an inbounds GEP is taken to be non-negative, so a constant is moved out of a sum that wraps."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1204, "values": ["0x7fff", "0x8001", 0, -1,
; LANEDIFF:            "0x4c17", "0x787d", "0x8000", "0x8000", 1, "0x8001", -512, "0xc001",
; LANEDIFF:            "0x36b6", 28, 4095, "0xc001", 0, -2996, "0x8000", "0x8000", 15, -511,
; LANEDIFF:            "0xc000", 1020, "0xccb4", 65, "0x8080", -1, "0x8000", 0, 1, 8192, 2040,
; LANEDIFF:            65, "0x33ec", 0, "0x8000", 32, 418, "0xd68c", -4, "0x76f6", 467, "0xaa4e",
; LANEDIFF:            "0x8000", "0x8000", "0x584c", -1, 4, "0x7ffe", 1, 10, "0x400f", 1176,
; LANEDIFF:            -453, "0xcafc", 1, 8017, -8, "0x8001", -9276, 0, "0xa869", 9, 511, 513, 1,
; LANEDIFF:            31, -2048, 2048, "0x2a51", -5, 24, -1, -4172, -1024, -6, -512, 1, 29,
; LANEDIFF:            7162, "0x8000", 1, "0x7340", 6023, 3846, "0x8000", "0x7f80", "0xc8d7",
; LANEDIFF:            -15, 15, "0xa300", 0, "0xa56d", 20, "0x8000", "0x89d5", "0x87ec", 9004,
; LANEDIFF:            "0x50d3", -1, -7848, 24, 170, -512, 1, "0x7fff", -1, 290, "0x864c",
; LANEDIFF:            "0x8fb1", "0x3f1c", -1, 17, -8192, "0x8001", 0, -1, 1, "0xc950", -7, 0, 1,
; LANEDIFF:            "0x8000", "0x4919", 14, "0x823a", 22, -128, -3511, "0x73dc", "0x3fff",
; LANEDIFF:            116, "0x431c", "0xa73a", 1, 3, "0xb08c", -1, 4, 8, "0xd02f", "0xcdca",
; LANEDIFF:            "0x559e", 313, "0x94fe", 1, 129, 6252, "0x9b74", "0x8000", "0x7fff", 1,
; LANEDIFF:            "0xbad4", "0x7fff", "0x82df", "0xae41", "0xd86c", -6017, -6151, "0x8001",
; LANEDIFF:            "0x7337", 0, 251, -1025, 1068, "0x7fff", "0x4650", 3401, "0x9951",
; LANEDIFF:            "0x8000", -1024, "0x42d5", 3840, 1391, "0x7fff", -1, "0x3882", -1,
; LANEDIFF:            "0x8000", "0x323e", "0xb1c6", -63, "0x7fff", "0x8001", "0x4000", "0x817f",
; LANEDIFF:            448, "0x9623", 1024, 5, "0x7000", "0x4ab7", 170, "0x3fdf", -3, 256, 1,
; LANEDIFF:            "0x8000", -16, "0x7fff", "0x7fff", "0x43be", 1792, "0xa0fd", "0x7fff",
; LANEDIFF:            -1010, 23, -744, "0x8001", -1, "0x8000", -5, 9936, "0x8000", "0xcf23", 8,
; LANEDIFF:            39, 129, 14, 20, 1025, -2759, "0x4ef6", "0x8001", "0x2bee", 12, 0,
; LANEDIFF:            "0x464e", "0x7fff", 33, 13, 16, -256, -16, -8192, 1, "0x8000", 1, -256,
; LANEDIFF:            34, "0x3e1a", 2, "0x7df7", "0x61fe", 513, -1, -1, 2040, -7735, -1]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": ["0x4ef6"]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [127]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %table2.related-indices, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %gep = getelementptr i16, ptr %table2.related-indices, i64 600
  %load = load i8, ptr addrspace(1) %in, align 1
  %add = add i8 %load, 3
  %sext = sext i8 %add to i32
  %gep1 = getelementptr inbounds i16, ptr %gep, i32 %sext
  %load2 = load i16, ptr %gep1, align 2
  store i16 %load2, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
