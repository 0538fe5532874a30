; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "Loads at two narrow indices that differ by one are merged, although the second index wraps.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/223500"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [-46]},
; LANEDIFF:           {"type": "i8", "count": 1208, "values": [55, 1, 0, -118, -2, -7, -128, 126,
; LANEDIFF:            127, -3, 3, -128, -128, 2, -2, 30, -98, -32, 80, -128, 1, 7, -1, 11, 106,
; LANEDIFF:            -63, 31, -1, -71, -2, 64, -128, 25, 25, 0, -28, 1, 0, -1, 10, -1, -127,
; LANEDIFF:            116, -126, -1, 56, 7, 2, -1, 3, -128, -106, -127, 113, 0, -17, 96, 10,
; LANEDIFF:            -128, -127, 26, 4, -118, -3, -1, 15, -127, -88, 6, -1, 2, 42, -4, 127,
; LANEDIFF:            123, 32, 76, -128, -8, 25, 22, -128, 5, 9, 6, 127, 127, -100, 10, -73,
; LANEDIFF:            127, -16, -64, -118, 32, -1, -128, 10, -106, 1, 63, -84, 0, 74, 25, -31,
; LANEDIFF:            0, -4, 2, 0, 10, -1, -8, -22, -5, 28, 0, -127, -43, 127, -23, -90, -92, 0,
; LANEDIFF:            32, -36, 9, -128, 0, -128, -1, 120, -128, 28, 33, 17, 63, 58, 127, 26, 30,
; LANEDIFF:            0, -16, 1, 12, -128, 54, -128, -128, 1, 127, -3, 1, 70, -12, 127, 63, -23,
; LANEDIFF:            -4, 127, 24, 99, -68, 82, 47, 3, -1, 96, 8, -128, 15, -5, 47, 8, 0, -64,
; LANEDIFF:            -88, 49, 1, 25, -8, 50, 103, 127, -1, 0, -1, 65, 127, 32, 22, 127, -2, 37,
; LANEDIFF:            -79, 31, -128, 1, 108, -1, 20, -2, 127, 10, 127, 61, -2, 5, -128, -2, 84,
; LANEDIFF:            -58, 1, 12, 13, 1, 33, 7, 36, 1, 111, -8, -2, 17, -127, -128, -15, 103,
; LANEDIFF:            -97, 28, -3, -127, -1, 113, -128, 0, 30, 127, -1, -93, -4, 32, 127, 127,
; LANEDIFF:            -128, -1, 22, 13, -89, 53, -11]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [-128, -8]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in26, ptr addrspace(1) %table27.related-indices, ptr addrspace(1) %out28.related-indices) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in26, align 1
  %gep = getelementptr i8, ptr addrspace(1) %table27.related-indices, i64 600
  %ashr = ashr i8 %load, 4
  %add = add i8 %ashr, -126
  %gep1 = getelementptr i8, ptr addrspace(1) %gep, i8 %add
  %load2 = load i8, ptr addrspace(1) %gep1, align 1
  %ashr3 = ashr i8 %load, 4
  %add4 = add i8 %ashr3, -126
  %add5 = add i8 %add4, 1
  %gep6 = getelementptr i8, ptr addrspace(1) %gep, i8 %add5
  %load7 = load i8, ptr addrspace(1) %gep6, align 1
  store i8 %load2, ptr addrspace(1) %out28.related-indices, align 1
  %gep8 = getelementptr i8, ptr addrspace(1) %out28.related-indices, i32 1
  store i8 %load7, ptr addrspace(1) %gep8, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
