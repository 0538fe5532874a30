// AMDGCN's integer intrinsics that stay within a lane, by the pseudocode of the CDNA3 manual.

#include "oracles/reference/instructions/builtin.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

void addBuiltin(InstructionTable& table, Intrinsic::ID id, uint64_t (*compute)(Operands)) {
  table.add(id, [=](Decoder& decoder) {
    if (decoder.result().size != 1 || !decoder.type()->isIntegerTy() ||
        decoder.widthOf(decoder.typeOf(0)) > 32)
      unsupported("a form of the intrinsic that has no instruction");
    emitBuiltin(decoder, [=](Operands in, unsigned) { return Cell{compute(in)}; });
  });
}

uint64_t extractField(Operands in, Sign sign) {
  unsigned offset = in[1] & 31, width = in[2] & 31;
  return width == 0 ? 0 : field(field(in[0], 0, 32, sign) >> offset, 0, width, sign);
}

uint64_t product24(Operands in, Sign sign) {
  return field(in[0], 0, 24, sign) * field(in[1], 0, 24, sign);
}

uint64_t permuteBytes(Operands in) {
  uint64_t bytes = in[0] << 32 | in[1], result = 0;
  for (unsigned index = 0; index < 4; ++index) {
    int64_t selector = field(in[2], index, 8);
    int64_t byte = selector < 8     ? field(bytes, selector, 8)
                   : selector < 12  ? field(bytes, (selector - 8) * 16 + 15, 1) * 0xff
                   : selector == 12 ? 0
                                    : 0xff;
    result |= byte << index * 8;
  }
  return result;
}

/// With `masked`, fields where the second operand has 0 are left out.
uint64_t sumOfDifferences(Operands in, unsigned width, bool masked = false) {
  uint64_t sum = 0;
  for (unsigned index = 0; index < 32 / width; ++index)
    if (int64_t reference = field(in[1], index, width); reference != 0 || !masked)
      sum += std::abs(field(in[0], index, width) - reference);
  return sum;
}

struct Packed {
  uint64_t bits;
  Sign sign;
};

uint64_t dot(Packed a, Packed b, unsigned width, Packed addend, bool clamp) {
  int64_t sum = field(addend.bits, 0, 32, addend.sign);
  for (unsigned index = 0; index < 32 / width; ++index)
    sum += field(a.bits, index, width, a.sign) * field(b.bits, index, width, b.sign);
  if (!clamp) return sum;
  return addend.sign == Sign::Signed ? std::clamp<int64_t>(sum, INT32_MIN, INT32_MAX)
                                     : std::min<int64_t>(sum, UINT32_MAX);
}

template <unsigned Width, Sign Signedness> uint64_t plainDot(Operands in) {
  uint64_t a = Width == 16 ? in[1] << 16 | in[0] : in[0];
  uint64_t b = Width == 16 ? in[3] << 16 | in[2] : in[1];
  return dot({a, Signedness}, {b, Signedness}, Width, {in[in.size() - 2], Signedness}, in.back());
}

template <unsigned Width> uint64_t mixedDot(Operands in) {
  return dot({in[1], Sign(in[0])}, {in[3], Sign(in[2])}, Width, {in[4], Sign::Signed}, in[5]);
}

} // namespace

void addAMDGCNScalarIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  using enum Sign;
  auto add = [&](ID id, uint64_t (*compute)(Operands)) { addBuiltin(table, id, compute); };
  add(amdgcn_ubfe, [](Operands in) { return extractField(in, Unsigned); });
  add(amdgcn_sbfe, [](Operands in) { return extractField(in, Signed); });
  add(amdgcn_perm, permuteBytes);
  add(amdgcn_alignbyte, [](Operands in) { return (in[0] << 32 | in[1]) >> in[2] % 4 * 8; });
  add(amdgcn_sffbh, [](Operands in) -> uint64_t {
    auto differing = uint32_t(in[0] >> 31 ? ~in[0] : in[0]);
    return differing == 0 ? -1 : std::countl_zero(differing);
  });
  add(amdgcn_bitop3, [](Operands in) {
    uint64_t result = 0;
    for (unsigned row = 0; row < 8; ++row)
      if (in[3] >> row & 1)
        result |=
            (row & 4 ? in[0] : ~in[0]) & (row & 2 ? in[1] : ~in[1]) & (row & 1 ? in[2] : ~in[2]);
    return result;
  });

  add(amdgcn_mul_u24, [](Operands in) { return product24(in, Unsigned); });
  add(amdgcn_mul_i24, [](Operands in) { return product24(in, Signed); });
  add(amdgcn_mulhi_u24, [](Operands in) { return product24(in, Unsigned) >> 32; });
  add(amdgcn_mulhi_i24, [](Operands in) { return product24(in, Signed) >> 32; });

  add(amdgcn_sad_u8, [](Operands in) { return sumOfDifferences(in, 8) + in[2]; });
  add(amdgcn_sad_hi_u8, [](Operands in) { return (sumOfDifferences(in, 8) << 16) + in[2]; });
  add(amdgcn_sad_u16, [](Operands in) { return sumOfDifferences(in, 16) + in[2]; });
  add(amdgcn_msad_u8, [](Operands in) { return sumOfDifferences(in, 8, /*masked=*/true) + in[2]; });
  add(amdgcn_lerp, [](Operands in) {
    uint64_t result = 0;
    for (unsigned at = 0; at < 4; ++at)
      result |= (field(in[0], at, 8) + field(in[1], at, 8) + field(in[2], at * 8, 1)) / 2 << at * 8;
    return result;
  });

  add(amdgcn_udot2, plainDot<16, Unsigned>);
  add(amdgcn_sdot2, plainDot<16, Signed>);
  add(amdgcn_udot4, plainDot<8, Unsigned>);
  add(amdgcn_sdot4, plainDot<8, Signed>);
  add(amdgcn_udot8, plainDot<4, Unsigned>);
  add(amdgcn_sdot8, plainDot<4, Signed>);
  add(amdgcn_sudot4, mixedDot<8>);
  add(amdgcn_sudot8, mixedDot<4>);
}

} // namespace lanediff::reference
