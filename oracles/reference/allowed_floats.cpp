#include "oracles/reference/allowed_floats.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

#include <bit>
#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxNumbersPerCell = 16;
constexpr size_t maxCombinations = 64;
constexpr const char* several = "one of several allowed results";
constexpr const char* tooMany = "too many allowed results to list";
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
  auto isNaN = [](const Number& number) { return std::isnan(number.value); };
  if (all_of(numbers, isNaN))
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
    return Cell::unspecified(format.width(), losses.here(tooMany));

  // The unknown bits say as much as the list if there is one of them, or a NaN's payload is open.
  if (approximate || (std::popcount(cell.unknown) > 1 && none_of(numbers, isNaN)))
    cell.loss = losses.here(approximate ? "an approximate result" : several);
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
  if (cell.kind == Kind::Choice && !entries[cell.tag].format) {
    for (uint64_t bits : patternsOf(cell)) add(bits);
    return true;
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
  Numbers numbers;
  return cell.kind == Kind::Choice && list(cell, format, numbers) ? 0 : cell.loss;
}

AllowedFloats::Patterns AllowedFloats::patternsOf(const Cell& cell) const {
  if (cell.isSpecified()) return {cell.bits};
  if (cell.kind != Kind::Choice) return {};
  const Entry& entry = entries[cell.tag];
  if (!entry.format) return Patterns(ArrayRef(patterns).slice(entry.first, entry.count));
  Patterns found;
  for (const Number& number : numbersOf(entry)) {
    if (number.tolerance != 0 || std::isnan(number.value)) return {};
    if (uint64_t bits = entry.format->encode(number.value); !is_contained(found, bits))
      found.push_back(bits);
  }
  return found;
}

std::optional<Cell> AllowedFloats::overBits(ArrayRef<Cell> operands, unsigned width, Losses& losses,
                                            function_ref<Cell(ArrayRef<uint64_t>)> compute) {
  if (any_of(operands,
             [](const Cell& cell) { return !cell.isSpecified() && cell.kind != Kind::Choice; }))
    return std::nullopt;
  SmallVector<Patterns, 3> options;
  size_t combinations = 1;
  for (const Cell& operand : operands) {
    combinations *= options.emplace_back(patternsOf(operand)).size();
    if (combinations == 0 || combinations > maxCombinations) return std::nullopt;
  }

  std::optional<Cell> any;
  Patterns results, picked(operands.size());
  bool allSpecified = true, allPoison = true;
  for (size_t combination = 0; combination < combinations; ++combination) {
    for (size_t index = 0, rest = combination; index < options.size();
         rest /= options[index++].size())
      picked[index] = options[index][rest % options[index].size()];
    Cell result = compute(picked);
    any = any ? either(*any, result, width) : result;
    allSpecified &= result.isSpecified();
    allPoison &= result.isPoison();
    if (!is_contained(results, result.bits)) results.push_back(result.bits);
  }
  if (allPoison) return Cell{.bits = results.front(), .poison = true};
  if (!allSpecified || results.size() == 1) return any;

  // What comes only from operands that their unknown bits describe is as open as they are.
  bool isOpen = none_of(operands, [](const Cell& operand) { return operand.loss != 0; });
  if (results.size() > maxNumbersPerCell || patterns.size() >= maxNumbers)
    return any->inheriting(isOpen ? 0 : losses.here(tooMany));
  if (!isOpen && std::popcount(any->unknown) > 1) any->loss = losses.here(several);
  any->kind = Kind::Choice;
  any->tag = entries.size();
  entries.push_back({uint32_t(patterns.size()), uint8_t(results.size())});
  append_range(patterns, results);
  return any;
}

bool AllowedFloats::allows(const Cell& cell, uint64_t bits) const {
  const Entry& entry = entries[cell.tag];
  if (!entry.format) return is_contained(patternsOf(cell), bits);
  return any_of(numbersOf(entry), [&](const Number& number) {
    return isNear(number, entry.format->decode(bits), *entry.format);
  });
}

std::vector<ExpectedFloat> AllowedFloats::optionsOf(const Cell& cell) const {
  const Entry& entry = entries[cell.tag];
  std::vector<ExpectedFloat> options;
  if (!entry.format) {
    for (uint64_t bits : patternsOf(cell)) options.push_back({bits});
    return options;
  }
  for (const Number& number : numbersOf(entry)) {
    ExpectedFloat option{.tolerance = number.tolerance};
    if (!std::isnan(number.value)) option.bits = entry.format->encode(number.value);
    if (!is_contained(options, option)) options.push_back(option);
  }
  return options;
}

} // namespace lanediff::reference
