#include "oracles/reference/allowed_floats.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

#include <bit>
#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxNumbersPerCell = 8;
constexpr size_t maxNumbers = size_t{1} << 22;

bool isNear(const Number& expected, double actual, FloatFormat format) {
  if (std::isnan(expected.value) || std::isnan(actual))
    return std::isnan(expected.value) && std::isnan(actual);
  if (expected.tolerance == 0) return format.encode(expected.value) == format.encode(actual);
  // CUDA counts the numbers between the two, and they lie wider apart above a power of two.
  if (AbsoluteDifference(format.encode(expected.value), format.encode(actual)) <=
      uint64_t(std::min(expected.tolerance, 1024.0F)))
    return true;
  // An infinity counts as the largest number, which an error can overflow from or fall back to.
  double largest = format.decode(format.infinity() - 1);
  double wanted = std::clamp(expected.value, -largest, largest);
  // The value at hand is itself rounded, so it may be half an ULP from the exact result.
  return std::abs(std::clamp(actual, -largest, largest) - wanted) <=
         (expected.tolerance + 0.5) * format.ulp(wanted);
}

} // namespace

Cell AllowedFloats::anyOf(ArrayRef<Number> numbers, FloatFormat format, Losses& losses,
                          Loss inherited) {
  Cell cell = format.cell(numbers[0].value, numbers[0].maySignal);
  auto isExact = [](const Number& number) {
    return number.tolerance == 0 && number.unrounded == Number::Unrounded::None;
  };
  if (numbers.size() == 1 && isExact(numbers[0])) return cell;
  if (all_of(numbers, [](const Number& number) { return std::isnan(number.value); }))
    return format.cell(NAN, any_of(numbers, [](const Number& number) { return number.maySignal; }));
  bool plain = true, approximate = false;
  for (const Number& number : numbers) {
    approximate |= number.tolerance != 0;
    Cell other = format.cell(number.value, number.maySignal);
    plain &= other == cell && isExact(number);
    cell = either(cell, number.tolerance == 0 ? other : Cell::unspecified(format.width()),
                  format.width());
  }
  if (plain) return cell;
  if (inherited && cell.unknown)
    return {.bits = cell.bits, .unknown = cell.unknown, .loss = inherited};
  if (numbers.size() > maxNumbersPerCell || pool.size() >= maxNumbers)
    return Cell::unspecified(format.width(), losses.here("too many allowed results to list"));

  // One unknown bit allows just the two numbers, and more allow others too.
  if (std::popcount(cell.unknown) > 1)
    cell.loss =
        losses.here(approximate ? "an approximate result" : "one of several allowed results");
  cell.kind = Kind::Choice;
  cell.tag = entries.size();
  entries.push_back({uint32_t(pool.size()), uint8_t(numbers.size()), format});
  append_range(pool, numbers);
  return cell;
}

bool AllowedFloats::list(const Cell& cell, FloatFormat format, Numbers& numbers) const {
  auto add = [&](uint64_t bits) {
    numbers.push_back({.value = format.decode(bits), .maySignal = format.isSignalling(bits)});
  };
  if (cell.kind == Kind::Choice && entries[cell.tag].format == format) {
    append_range(numbers, numbersOf(entries[cell.tag]));
    return none_of(numbers, [](const Number& number) { return number.tolerance != 0; });
  }
  if (cell.unknown == 0 || format.isSomeNaN(cell)) {
    add(cell.bits);
    return true;
  }
  if (!std::has_single_bit(cell.unknown)) return false;
  add(cell.bits);
  add(cell.bits ^ cell.unknown);
  return true;
}

Loss AllowedFloats::lossDespiteListing(const Cell& cell, FloatFormat format) const {
  if (!cell.loss || format.isSomeNaN(cell)) return 0;
  bool isListed = cell.kind == Kind::Choice && entries[cell.tag].format == format &&
                  all_of(numbersOf(entries[cell.tag]),
                         [](const Number& number) { return number.tolerance == 0; });
  return isListed ? 0 : cell.loss;
}

bool AllowedFloats::allows(const Cell& cell, uint64_t bits) const {
  const Entry& entry = entries[cell.tag];
  return any_of(numbersOf(entry), [&](const Number& number) {
    return isNear(number, entry.format.decode(bits), entry.format);
  });
}

std::vector<ExpectedFloat> AllowedFloats::optionsOf(const Cell& cell) const {
  const Entry& entry = entries[cell.tag];
  std::vector<ExpectedFloat> options;
  for (const Number& number : numbersOf(entry)) {
    ExpectedFloat option{.tolerance = number.tolerance};
    if (!std::isnan(number.value)) option.bits = entry.format.encode(number.value);
    if (!is_contained(options, option)) options.push_back(option);
  }
  return options;
}

} // namespace lanediff::reference
