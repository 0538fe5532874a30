; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/204278"}, "note": "Strength reduction derives one address from another, although their narrow indices wrap differently."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [127]},
; LANEDIFF:           {"type": "i16", "count": 1204, "values": [1, 0, -4, -1, 256, "0x7fff",
; LANEDIFF:            3277, "0x8000", "0x8000", 6, 1183, "0x8001", -567, 1025, -1, "0x8001",
; LANEDIFF:            6013, "0x8001", -63, "0xc944", "0x8001", -4095, 2049, "0x5acb", 7726,
; LANEDIFF:            -2570, "0x4000", "0x419e", "0xc626", 2793, "0x7fff", "0x76fa", 2047, 7168,
; LANEDIFF:            -4, -512, 8, -257, 1169, 511, 3, "0x8000", -2643, "0x7e58", "0x6d52",
; LANEDIFF:            4095, -31, -1, 1, 0, "0x8000", -9, -2, -7842, "0x8000", -43, -128, 3614,
; LANEDIFF:            "0x7e70", 28, "0xbb10", 18, 0, 280, -8202, "0x3fb6", -8489, -4700, 3,
; LANEDIFF:            -9598, "0xba61", "0x8001", "0x694b", -1, 13, -8192, 1024, -550, 2275, -5,
; LANEDIFF:            0, 3, 318, 1, 11, "0xb890", 285, -34, -17, -1, "0xc43c", -465, 18, 1, 12,
; LANEDIFF:            -9, -4095, 0, 1, -1, -1, "0x9156", "0x4b11", -9, 0, "0x4dc1", 25,
; LANEDIFF:            "0x7fff", "0x7b0f", 1, "0x4000", 65, 1, -1, "0x878a", 82, 227, 13,
; LANEDIFF:            "0x7ffe", "0x70c4", 0, "0x8000", -2, "0x811e", 4097, "0xa7b6", 0,
; LANEDIFF:            "0x80af", -8224, -7, -2, 16, "0x7fff", -1, "0x7c00", 0, "0x97e6",
; LANEDIFF:            "0x5416", -2, 0, 8191, "0x5fe1", 996, "0x8000", "0x8001", 31, "0x4199",
; LANEDIFF:            "0x4afd", "0x8000", "0x8001", "0x7fff", "0x8000", "0x8000", 5, "0x8002",
; LANEDIFF:            "0x8001", -1060, 2, "0x2781", "0x8000", -69, 6773, 14, -1, 10, "0x8000",
; LANEDIFF:            "0x8001", "0x9be8", -215, "0x9ae3", "0x7a8f", -1, -1, -7967, "0x7fff",
; LANEDIFF:            4096, "0x2ad0", -1, "0x8000", -1, "0x48b7", -4097, 3770, 654, 36, 1,
; LANEDIFF:            "0xb4ee", 5718, 32, "0xb477", 28, 11, 79, -7, -1, "0x8000", -7017, -512,
; LANEDIFF:            "0xb382", "0x3fc0", "0x72d5", "0x41b6", 128, 0, -4, 0, "0x7fff", "0x79bc",
; LANEDIFF:            65, -3270, -1, "0x9baf", "0x8000", 18, -95, -1, "0xb5ee", "0xabcf", -128,
; LANEDIFF:            128, -1024, "0x8000", 1, 1, -4, -1, 8193, -3, "0x3c6a", -1, "0x8001", 14,
; LANEDIFF:            "0x8001", -2161, "0x7fff", "0x8000", "0x7fff", 1, "0x297b", "0x8000",
; LANEDIFF:            3292, "0x8001", "0xb595", 10, 3, -1, "0x727d", 0, "0x4c35", 4096, -584]},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [-4095]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in37, ptr addrspace(1) %table38.related-indices, ptr addrspace(1) %out39.related-indices) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in37, align 1
  %gep = getelementptr i16, ptr addrspace(1) %table38.related-indices, i64 600
  %shl = shl i8 %load, 1
  %add = add i8 %shl, -127
  %gep1 = getelementptr i16, ptr addrspace(1) %gep, i8 %add
  %load2 = load i16, ptr addrspace(1) %gep1, align 2
  %shl3 = shl i8 %load, 1
  %gep4 = getelementptr i16, ptr addrspace(1) %gep, i8 %shl3
  %load5 = load i16, ptr addrspace(1) %gep4, align 2
  store i16 %load2, ptr addrspace(1) %out39.related-indices, align 2
  store i16 %load5, ptr addrspace(1) %out39.related-indices, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
