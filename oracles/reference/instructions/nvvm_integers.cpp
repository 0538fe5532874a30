// NVVM's integer intrinsics, by NVPTXUsage and the PTX ISA.
#include "oracles/reference/instructions/builtin.h"
#include "oracles/reference/instructions/families.h"

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// What the name and the type say.
struct Form {
  unsigned width;
  Sign sign;
  bool clamps;

  __int128 value(uint64_t bits) const {
    return sign == Sign::Signed ? __int128{field(bits, 0, width, sign)} : __int128{bits};
  }
  /// A count of bits, 0 to 32.
  unsigned count(uint64_t bits) const { return clamps ? std::min<uint64_t>(bits, 32) : bits % 32; }
};

uint64_t maskOf(unsigned bits) { return (uint64_t{1} << bits) - 1; }

/// `pick(position)` names the byte of {high, low} that goes to each position of the result.
uint64_t pickBytes(uint64_t low, uint64_t high, function_ref<unsigned(unsigned)> pick) {
  uint64_t result = 0;
  for (unsigned position = 0; position < 4; ++position) {
    unsigned selector = pick(position);
    int64_t byte = field(high << 32 | low, selector % 8, 8, Sign::Signed);
    result |= uint64_t(uint8_t(selector >= 8 ? byte >> 8 : byte)) << position * 8;
  }
  return result;
}

void addPermuteMode(InstructionTable& table, StringRef mode,
                    unsigned (*pick)(unsigned position, unsigned selector)) {
  table.addNamed("prmt." + mode, [=](Decoder& decoder) {
    emitBuiltin(decoder, [=](Operands in, unsigned) {
      return Cell{pickBytes(in[0], in[1], [&](unsigned at) { return pick(at, in.back() % 4); })};
    });
  });
}

void decodeDotProduct(Decoder& decoder) {
  auto signOf = [&](unsigned part) { return Sign(decoder.namePart(part) == "s"); };
  unsigned terms = decoder.nameHas("idp4a") ? 4 : 2;
  emitBuiltin(decoder, [=, ofA = signOf(1), ofB = signOf(2)](Operands in, unsigned) {
    uint64_t sum = in.back(), firstByte = terms == 2 ? in[2] * 2 : 0;
    for (unsigned index = 0; index < terms; ++index)
      sum += field(in[0], index, 32 / terms, ofA) * field(in[1], firstByte + index, 8, ofB);
    return Cell{sum};
  });
}

uint64_t leadingBit(Form form, Operands in) {
  __int128 value = form.value(in[0]);
  unsigned used = std::bit_width(uint64_t(value < 0 ? ~value : value));
  return used == 0 ? -1 : in[1] ? form.width - used : used - 1;
}

} // namespace

void addNVVMIntegerIntrinsics(InstructionTable& table) {
  auto add = [&](StringRef pattern, uint64_t (*compute)(Form, Operands)) {
    table.addNamed(pattern, [=](Decoder& decoder) {
      bool isUnsigned = any_of(std::array{"u", "us", "ui", "ull", "zext"},
                               [&](StringRef part) { return decoder.nameHas(part); });
      Form form{decoder.widthOf(decoder.typeOf(0)), Sign(!isUnsigned), decoder.nameHas("clamp")};
      emitBuiltin(decoder, [=](Operands in, unsigned) { return Cell{compute(form, in)}; });
    });
  };
  add("mulhi.*", [](Form form, Operands in) {
    using Wide = unsigned __int128;
    return uint64_t(Wide(form.value(in[0])) * Wide(form.value(in[1])) >> form.width);
  });
  add("mul24.*", [](Form form, Operands in) -> uint64_t {
    return field(in[0], 0, 24, form.sign) * field(in[1], 0, 24, form.sign);
  });
  add("sad.*", [](Form form, Operands in) {
    __int128 difference = form.value(in[0]) - form.value(in[1]);
    return uint64_t(difference < 0 ? -difference : difference) + in[2];
  });
  add("flo.[us].i(32|64)", leadingBit);
  add("[sz]ext.(wrap|clamp)", [](Form form, Operands in) -> uint64_t {
    return form.count(in[1]) == 0 ? 0 : field(in[0], 0, form.count(in[1]), form.sign);
  });
  add("bmsk.*",
      [](Form form, Operands in) { return maskOf(form.count(in[1])) << form.count(in[0]); });
  table.addNamed("idp[24]a.*", decodeDotProduct);

  add("prmt", [](Form, Operands in) {
    return pickBytes(in[0], in[1], [&](unsigned at) { return field(in[2], at, 4); });
  });
  addPermuteMode(table, "f4e", [](unsigned at, unsigned selector) { return selector + at; });
  addPermuteMode(table, "b4e", [](unsigned at, unsigned selector) { return (selector - at) % 8; });
  addPermuteMode(table, "rc8", [](unsigned, unsigned selector) { return selector; });
  addPermuteMode(table, "ecl",
                 [](unsigned at, unsigned selector) { return std::max(at, selector); });
  addPermuteMode(table, "ecr",
                 [](unsigned at, unsigned selector) { return std::min(at, selector); });
  addPermuteMode(table, "rc16",
                 [](unsigned at, unsigned selector) { return selector % 2 * 2 + at % 2; });

  add("lohi.i2d", [](Form, Operands in) { return in[1] << 32 | in[0]; });
  add("d2i.lo", [](Form, Operands in) { return in[0]; });
  add("d2i.hi", [](Form, Operands in) { return in[0] >> 32; });
}

} // namespace lanediff::reference
