#include "reports/values.h"

#include "core/elements.h"
#include "oracles/allowed_values.h"
#include "oracles/comparison.h"
#include "reports/text/failure.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

#include <charconv>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr uint64_t mostLanes = 32, lanesBefore = 4, mostInputs = 16;

std::string hex(uint64_t bits, unsigned size) { return "0x" + utohexstr(bits, true, 2 * size); }

StringRef irNameOf(ElementType type) {
  constexpr std::array names{"i8", "i16", "i32", "i64", "half", "bfloat", "float", "double"};
  return names[size_t(type)];
}

APFloat floatOf(ElementType type, uint64_t bits) {
  return {*semanticsOf(type), APInt(8 * sizeOf(type), bits)};
}

/// With the fewest digits that give the same number again.
std::string decimalOf(ElementType type, uint64_t bits) {
  APFloat number = floatOf(type, bits);
  if (number.isNaN()) return number.isSignaling() ? "sNaN" : "NaN";
  std::array<char, 32> digits{};
  char* end = type == ElementType::F64
                  ? std::to_chars(digits.begin(), digits.end(), number.convertToDouble()).ptr
                  : std::to_chars(digits.begin(), digits.end(), number.convertToFloat()).ptr;
  std::string text(digits.begin(), end);
  return text.find_first_of(".ef") == std::string::npos ? text + ".0" : text;
}

std::optional<ElementType> floatElement(const Type* type) {
  for (ElementType one : {ElementType::F16, ElementType::BF16, ElementType::F32, ElementType::F64})
    if (type->isFloatingPointTy() && &type->getFltSemantics() == semanticsOf(one)) return one;
  return std::nullopt;
}

std::string withoutType(ElementType type, uint64_t bits) {
  unsigned size = sizeOf(type);
  if (semanticsOf(type)) return formatv("{0} ({1})", decimalOf(type, bits), hex(bits, size));
  int64_t number = SignExtend64(bits, 8 * size);
  return bits < 10 ? utostr(bits) : formatv("{0} ({1})", number, hex(bits, size)).str();
}

std::string describeBits(ElementType type, uint64_t bits, uint64_t mask) {
  unsigned size = sizeOf(type);
  uint64_t all = maskTrailingOnes<uint64_t>(8 * size);
  if ((mask & all) == all) return describeValue(type, bits & all);
  return formatv("{0} in the bits {1}", hex(bits & mask & all, size), hex(mask & all, size));
}

std::string describeRanges(ElementType type, ArrayRef<AllowedValues::Range> ranges) {
  SetVector<std::string, std::vector<std::string>, std::set<std::string>> options;
  for (const AllowedValues::Range& range : ranges)
    if (floatOf(type, range.least).isNaN())
      options.insert("a NaN");
    else
      options.insert(decimalOf(type, range.least) +
                     (range.most == range.least ? "" : " to " + decimalOf(type, range.most)));
  return irNameOf(type).str() + " " + join(options, " or ");
}

std::string describeImmediate(const llvm::Argument& parameter, const Immediate& immediate) {
  const Type* scalar = parameter.getType()->getScalarType();
  unsigned width = scalar->getScalarSizeInBits();
  std::optional<ElementType> type = floatElement(scalar);
  if (scalar->isIntegerTy() && is_contained({8U, 16U, 32U, 64U}, width))
    type = integerElement(width / 8);
  std::string text;
  raw_string_ostream out(text);
  out << *(parameter.hasByValAttr() ? parameter.getParamByValType() : parameter.getType()) << ' ';
  interleaveComma(immediate.lanes, out, [&](const APInt& lane) {
    out << (type ? withoutType(*type, lane.sextOrTrunc(width).getZExtValue())
                 : toString(lane, 16, lane.isNegative(), /*formatAsCLiteral=*/true, false));
  });
  return text;
}

/// Each test narrows them down, unless it leaves none.
std::vector<uint64_t> elementsThatMatter(const Buffer& buffer, const Bytes& contents,
                                         const reference::History* history,
                                         std::optional<ThreadId> thread) {
  unsigned size = sizeOf(buffer.type);
  auto readerOf = [&](uint64_t index) -> std::optional<uint32_t> {
    for (unsigned byte = 0; history && byte < size; ++byte)
      if (std::optional<uint32_t> reader = history->reader(index * size + byte)) return reader;
    return std::nullopt;
  };
  std::vector<uint64_t> indices(buffer.count);
  std::iota(indices.begin(), indices.end(), 0);
  auto narrow = [&](auto matters) {
    if (any_of(indices, matters)) erase_if(indices, std::not_fn(matters));
  };
  narrow([&](uint64_t index) { return readerOf(index).has_value(); });
  if (indices.size() > mostInputs && thread)
    narrow([&](uint64_t index) { return readerOf(index) == thread->index; });
  // Reduction has made zeros of all that it could.
  if (indices.size() > mostInputs)
    narrow([&](uint64_t index) { return elementAt(contents, index, size) != 0; });
  return indices;
}

void describeBuffer(std::vector<std::string>& lines, const triage::Observation& seen,
                    unsigned argument) {
  const PreparedCase& prepared = *seen.prepared;
  const auto& buffer = std::get<Buffer>(prepared.launch.args[argument]);
  std::string name = "%" + bufferName(prepared.kernel(), argument);
  unsigned size = sizeOf(buffer.type);
  ElementType type = typeIn(prepared, argument, size);
  Bytes contents = buffer.initialContents();
  if (buffer.count > 1 && all_of(contents, [](uint8_t byte) { return byte == 0; })) {
    lines.push_back(formatv("{0} = {1} x {2}, all zero", name, buffer.count, irNameOf(type)));
    return;
  }
  // What is passed by value has no history.
  bool hasHistory = seen.isDefined() && prepared.dispatch.args[argument].passing == Passing::Buffer;
  std::vector<uint64_t> indices = elementsThatMatter(
      buffer, contents,
      hasHistory ? &prepared.reference.expectation.buffers[argument].history : nullptr,
      threadOf(*seen.result.failure));
  constexpr size_t mostInLine = 4;
  for (ArrayRef<uint64_t> rest = ArrayRef(indices).take_front(mostInputs); !rest.empty();) {
    size_t length = 1;
    while (length < std::min(rest.size(), mostInLine) && rest[length] == rest[0] + length) ++length;
    auto values = map_range(rest.take_front(length), [&](uint64_t index) {
      return withoutType(type, elementAt(contents, index, size));
    });
    lines.push_back(formatv("{0}[{1}{2}] = {3} {4}", name, rest[0],
                            length > 1 ? ".." + utostr(rest[length - 1]) : "", irNameOf(type),
                            join(values, ", ")));
    rest = rest.drop_front(length);
  }
  if (indices.size() > mostInputs)
    lines.push_back(formatv("{0}: {1} more elements", name, indices.size() - mostInputs));
}

/// Whether the kernel does nothing with the buffer but store to it.
bool isOutput(const Value* pointer) {
  return all_of(pointer->uses(), [](const Use& use) {
    const User* user = use.getUser();
    return isa<StoreInst>(user) ? use.getOperandNo() == StoreInst::getPointerOperandIndex()
                                : isa<GetElementPtrInst, AddrSpaceCastInst>(user) && isOutput(user);
  });
}

} // namespace

std::pair<std::string, std::string> briefValues(ElementType type, uint64_t one, uint64_t other) {
  if (semanticsOf(type)) return {decimalOf(type, one), decimalOf(type, other)};
  constexpr int64_t small = 1000;
  unsigned size = sizeOf(type);
  auto [least, most] = std::minmax({SignExtend64(one, 8 * size), SignExtend64(other, 8 * size)});
  auto textOf = [&](uint64_t bits) {
    return least > -small && most < small ? itostr(SignExtend64(bits, 8 * size))
           : bits < 10                    ? utostr(bits)
                                          : "0x" + utohexstr(bits, true);
  };
  return {textOf(one), textOf(other)};
}

std::string describeValue(ElementType type, uint64_t bits) {
  return irNameOf(type).str() + " " + withoutType(type, bits);
}

ElementType typeIn(const PreparedCase& prepared, unsigned argument, unsigned size) {
  const Function& kernel = prepared.kernel();
  std::set<std::optional<ElementType>> accessed;
  for (const Instruction& instruction : instructions(kernel))
    if (const Value* pointer = getLoadStorePointerOperand(&instruction);
        pointer && getUnderlyingObject(pointer) == kernel.getArg(argument))
      accessed.insert(floatElement(getLoadStoreType(&instruction)->getScalarType()));
  if (std::optional<ElementType> only = accessed.size() == 1 ? *accessed.begin() : std::nullopt;
      only && sizeOf(*only) == size)
    return *only;
  ElementType declared = std::get<Buffer>(prepared.launch.args[argument]).type;
  return sizeOf(declared) == size ? declared : integerElement(size);
}

std::string describeExpected(const WrongValue& wrong, ElementType type) {
  if (const auto* exact = std::get_if<ExpectedBits>(&wrong.expected))
    return describeBits(type, exact->bits, exact->mask);
  const auto* options = std::get_if<std::vector<ExpectedFloat>>(&wrong.expected);
  if (!options) return describe(std::get<ExpectedOfAtomics>(wrong.expected));
  auto describeOption = [&](const ExpectedFloat& option) {
    std::string text = option.bits ? describeValue(type, *option.bits) : "a NaN";
    return option.tolerance == 0 ? text
                                 : formatv("{0} within {1:f1} ULPs", text, option.tolerance).str();
  };
  return join(map_range(*options, describeOption), " or ");
}

std::vector<std::string> inputsOf(const triage::Observation& seen) {
  const PreparedCase& prepared = *seen.prepared;
  std::vector<std::string> lines;
  for (const auto& [parameter, argument] : zip(prepared.kernel().args(), prepared.launch.args))
    if (const auto* immediate = std::get_if<Immediate>(&argument))
      lines.push_back(formatv("%{0} = {1}", bufferName(prepared.kernel(), parameter.getArgNo()),
                              describeImmediate(parameter, *immediate)));
    else if (!parameter.getType()->isPointerTy() || !isOutput(&parameter))
      describeBuffer(lines, seen, parameter.getArgNo());
  return lines;
}

std::vector<Lane> lanesOf(const triage::Observation& seen, const WrongValue& first) {
  const PreparedCase& prepared = *seen.prepared;
  // Without the reference, it is the launch's `expect` that was contradicted.
  const reference::Expectation* expectation =
      seen.isDefined() ? &prepared.reference.expectation : nullptr;
  AllowedValues allowed = allowedValuesOf(expectation, prepared.launch, prepared.dispatch);
  const AllowedValues::Buffer& wanted = allowed.buffers[first.argument];
  const auto& buffer = std::get<Buffer>(prepared.launch.args[first.argument]);
  unsigned size = sizeOf(buffer.type);
  ElementType type = typeIn(prepared, first.argument, size);
  std::vector<Lane> lanes;
  for (uint64_t index = first.element - std::min(first.element, lanesBefore);
       index < buffer.count && lanes.size() < mostLanes; ++index) {
    uint64_t expected = elementAt(wanted.expected, index, size),
             mask = elementAt(wanted.mask, index, size),
             actual = elementAt(seen.artifacts.execution->buffers[first.argument], index, size);
    auto ranges = filter_to_vector<2>(allowed.ranges, [&](const AllowedValues::Range& range) {
      return range.argument == first.argument && range.offset == index * size && range.size == size;
    });
    std::optional<uint32_t> writer =
        expectation ? expectation->buffers[first.argument].history.writer(index * size)
                    : std::nullopt;
    Lane lane{formatv("%{0}[{1}]", bufferName(prepared.kernel(), first.argument), index),
              writer ? prepared.dispatch.thread(*writer).name() : "",
              mask == 0 ? "not compared" : describeBits(type, expected, mask),
              describeValue(type, actual), ((expected ^ actual) & mask) != 0};
    if (!ranges.empty() && semanticsOf(type)) {
      lane.expected = describeRanges(type, ranges);
      lane.isWrong = none_of(ranges, [&](const AllowedValues::Range& range) {
        return range.least <= actual && actual <= range.most;
      });
    }
    if (index == first.element) {
      lane.isWrong = true;
      std::string own = describeExpected(first, typeIn(prepared, first.argument, first.size));
      if (first.size == size)
        lane.expected = own;
      else if (!std::holds_alternative<ExpectedBits>(first.expected))
        lane.expected = formatv("at byte {0}, {1}", first.byte, own);
    }
    lanes.push_back(std::move(lane));
  }
  return lanes;
}

} // namespace lanediff::reports
