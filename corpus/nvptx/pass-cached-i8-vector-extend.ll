; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "pass", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i8", "values": [-1, -128, 127, 5, 0, -77, 64, -2]},
; LANEDIFF:           {"type": "i32", "count": 8, "expect": [-1, -128, 127, 5, 0, -77, 64, -2]},
; LANEDIFF:           {"type": "i16", "count": 8, "expect": [255, 128, 127, 5, 0, 179, 64, 254]}]}
; Loads four read-only bytes per thread and writes them both sign- and zero-extended.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr noalias readonly %in, ptr noalias %signed, ptr noalias %unsigned) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pi = getelementptr <4 x i8>, ptr %in, i32 %t
  %v = load <4 x i8>, ptr %pi
  %s = sext <4 x i8> %v to <4 x i32>
  %z = zext <4 x i8> %v to <4 x i16>
  %ps = getelementptr <4 x i32>, ptr %signed, i32 %t
  store <4 x i32> %s, ptr %ps
  %pz = getelementptr <4 x i16>, ptr %unsigned, i32 %t
  store <4 x i16> %z, ptr %pz
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
