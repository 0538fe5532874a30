; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 3, "same_as": "gisel-vectors-of-odd-lanes", "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 64},
; LANEDIFF:           {"type": "f16", "count": 4, "values": ["0x0", "0x0", "0x0", "0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

@global1 = internal addrspace(4) global [6 x { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> }] [{ i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 0, <2 x double> <double 0.000000e+00, double -0.000000e+00>, i64 -238887672, <3 x half> zeroinitializer, <2 x i48> <i48 17, i48 112573428040480>, <2 x i48> zeroinitializer }, { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 -1622334624131120364, <2 x double> <double 0x191CA55C5ADAFF41, double 0xBFEFB3583955D069>, i64 -9223372028971005592, <3 x half> <half 0xH4900, half 0xH1314, half 0xH3F39>, <2 x i48> <i48 25715660, i48 0>, <2 x i48> <i48 13, i48 -79403530112795> }, { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 -3398703691153276926, <2 x double> <double -1.000000e+00, double 0x75B777F6188FB677>, i64 -2142169225536010775, <3 x half> <half 0xH4500, half 0xH4900, half 0xHD75C>, <2 x i48> <i48 -4398046511104, i48 -139292780759775>, <2 x i48> <i48 -1094897958784, i48 1> }, { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 -315107995916677651, <2 x double> <double 0x41F0000000000000, double 0x3FBE9961D2D43F0E>, i64 100343865606468, <3 x half> <half 0xHB36F, half 0xHC596, half 0xH483F>, <2 x i48> <i48 116124690946568, i48 0>, <2 x i48> <i48 70368744177664, i48 -85309405340602> }, { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 4323589782261006739, <2 x double> <double 0x4009D5A0E618F993, double 0x3FD697E9F0482419>, i64 27, <3 x half> <half 0xH4B72, half 0xH39FC, half 0xH0000>, <2 x i48> <i48 23, i48 -45113108009167>, <2 x i48> <i48 131071, i48 147821353303> }, { i64, <2 x double>, i64, <3 x half>, <2 x i48>, <2 x i48> } { i64 -283437889523, <2 x double> <double 5.069110e-321, double 0x3CA726C96145A1E8>, i64 -1454529104588849531, <3 x half> <half 0xH3C00, half 0xH010F, half 0xHA90E>, <2 x i48> <i48 482012242, i48 -68609819848930>, <2 x i48> zeroinitializer }], align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out14.global-array, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x half>, ptr addrspace(1) %in, align 8
  %load1 = load <2 x i48>, ptr addrspace(4) @global1, align 16
  %sext = sext <2 x i48> %load1 to <2 x i64>
  store <3 x half> %load, ptr addrspace(1) %out14.global-array, align 8
  %gep = getelementptr i8, ptr addrspace(1) %out14.global-array, i32 48
  store <2 x i64> %sext, ptr addrspace(1) %gep, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
