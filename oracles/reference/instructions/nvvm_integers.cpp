// NVVM's integer intrinsics, by NVPTXUsage and the PTX ISA.
#include "oracles/reference/instructions/builtin.h"
#include "oracles/reference/instructions/byte_moves.h"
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

void decodeSplit(Decoder& decoder) {
  uint8_t first = decoder.nameHas("hi") ? 4 : 0;
  decoder.emit([first, source = decoder.operand(0), result = decoder.result()](Frame& frame) {
    ByteSources bytes{first, first + 1, first + 2, first + 3};
    frame.produce(result, [&](Thread thread) {
      const Cell& whole = frame.in(source)[thread];
      return whole.poison ? derivedFrom(whole, 32)
                          : gatherBytes(frame.machine.allowedFloats.splices, whole, 8, bytes, 4);
    });
  });
}

/// libdevice changes the exponent of an approximate double in its upper word.
void decodeJoin(Decoder& decoder) {
  decoder.emit([low = decoder.operand(0), high = decoder.operand(1),
                result = decoder.result()](Frame& frame) {
    AllowedFloats& allowed = frame.machine.allowedFloats;
    FloatFormat format(FloatFormat::Double);
    frame.produce(result, [&](Thread thread) {
      std::array words{frame.in(low)[thread], frame.in(high)[thread]};
      if (words[0].poison || words[1].poison)
        return Cell::perhapsPoison(64, firstOf(words[0].loss, words[1].loss));
      Cell whole = gatherBytes(allowed.splices, words, 4, {0, 1, 2, 3, 8, 9, 10, 11}, 8);
      Numbers numbers;
      if (!whole.loss || Splices::isFloat(whole.kind) || !allowed.list(whole, format, numbers))
        return whole;
      return allowed.anyOf(numbers, format, frame.machine.losses, 0);
    });
  });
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

  table.addNamed("lohi.i2d", decodeJoin);
  table.addNamed("d2i.(lo|hi)", decodeSplit);
}

} // namespace lanediff::reference
