#include "oracles/reference/allowed_floats.h"

#include <llvm/ADT/STLExtras.h>

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxCombinations = 64;
constexpr const char* several = "one of several allowed results";
constexpr const char* tooMany = "too many allowed results to list";
constexpr size_t maxNumbers = size_t{1} << 22;

bool isNaN(const Number& number) { return std::isnan(number.value); }
bool isRange(const Number& number) { return number.isRange(); }

/// With the bits that all of its members share.
Cell bitsOf(const Number& number, FloatFormat format) {
  Cell cell = format.cell(number.value, number.maySignal);
  if (number.isRange())
    cell.unknown = lowBits(std::bit_width(cell.bits ^ format.encode(number.last)));
  return cell;
}

/// Of a cell that the reference has lost track of: the range that its known bits still keep it in,
/// if that is narrow.
std::optional<Number> rangeOfLost(const Cell& cell, FloatFormat format) {
  if (!cell.loss || cell.poison || std::bit_width(cell.unknown) > unsigned(format.precision()) - 6)
    return std::nullopt;
  Number range{format.decode(cell.bits & ~cell.unknown), format.decode(cell.bits | cell.unknown)};
  return std::isfinite(range.last) ? std::optional(range) : std::nullopt;
}

} // namespace

Cell AllowedFloats::anyOf(ArrayRef<Number> numbers, FloatFormat format, Losses& losses,
                          Loss inherited, const Terms* terms) {
  Cell cell = bitsOf(numbers[0], format);
  auto isPlain = [&](const Number& number) {
    return !number.isRange() && number.unrounded == Number::Unrounded::None &&
           bitsOf(number, format) == cell;
  };
  if (!terms && all_of(numbers, isPlain)) return cell;
  if (all_of(numbers, isNaN))
    return format.cell(NAN, any_of(numbers, [](const Number& number) { return number.maySignal; }));

  Numbers fewer;
  bool hasRange = numbers.size() > few || any_of(numbers, isRange);
  if (hasRange) {
    append_range(fewer, numbers);
    coarsen(fewer, format);
    numbers = fewer;
  }
  for (const Number& number : numbers) cell = either(cell, bitsOf(number, format), format.width());
  if (inherited && cell.unknown)
    return {.bits = cell.bits, .unknown = cell.unknown, .loss = inherited};
  if (pool.size() >= maxNumbers) return Cell::unspecified(format.width(), losses.here(tooMany));

  // The unknown bits say as much as the list if there is one of them, or a NaN's payload is open.
  if (hasRange ? cell.unknown != 0 : std::popcount(cell.unknown) > 1 && none_of(numbers, isNaN))
    cell.loss = losses.here(reference::isTooWide(numbers) ? "a result whose bounds are too wide"
                            : hasRange                    ? "an approximate result"
                                                          : several);
  cell.kind = Kind::Choice;
  cell.tag = entries.size();
  entries.push_back({uint32_t(pool.size()), uint8_t(numbers.size()), format});
  append_range(pool, numbers);
  if (terms) {
    entries.back().terms = expressions.size();
    expressions.push_back(*terms);
  }
  return cell;
}

Cell AllowedFloats::anyOf(ArrayRef<uint64_t> choices, Losses& losses, bool isOpen) {
  Cell cell{choices.front()};
  for (uint64_t bits : choices) cell.unknown |= bits ^ cell.bits;
  if (!cell.unknown) return cell;
  if (choices.size() > few || patterns.size() >= maxNumbers)
    return cell.inheriting(isOpen ? 0 : losses.here(tooMany));
  if (!isOpen && std::popcount(cell.unknown) > 1) cell.loss = losses.here(several);
  cell.kind = Kind::Choice;
  cell.tag = entries.size();
  entries.push_back({uint32_t(patterns.size()), uint8_t(choices.size())});
  append_range(patterns, choices);
  return cell;
}

bool AllowedFloats::list(const Cell& cell, FloatFormat format, Numbers& numbers) const {
  auto add = [&](uint64_t bits) {
    numbers.push_back({.value = format.decode(bits), .maySignal = format.isSignalling(bits)});
  };
  if (cell.kind == Kind::Choice && entries[cell.tag].format == format) {
    append_range(numbers, numbersOf(entries[cell.tag]));
    return true;
  }
  if (cell.unknown == 0 || format.isSomeNaN(cell)) {
    add(cell.bits);
    return true;
  }
  Patterns found = patternsOf(cell);
  if (found.empty() && std::has_single_bit(cell.unknown))
    found = {cell.bits, cell.bits ^ cell.unknown};
  for (uint64_t bits : found) add(bits);
  std::optional<Number> range = found.empty() ? rangeOfLost(cell, format) : std::nullopt;
  if (range) numbers.push_back(*range);
  return range || !found.empty();
}

Loss AllowedFloats::lossDespiteListing(const Cell& cell, FloatFormat format) const {
  if (!cell.loss || format.isSomeNaN(cell)) return 0;
  bool isListed = cell.kind == Kind::Choice && entries[cell.tag].format == format;
  return isListed || rangeOfLost(cell, format) || !patternsOf(cell).empty() ? 0 : cell.loss;
}

const Terms* AllowedFloats::termsOf(const Cell& cell, FloatFormat format) const {
  if (cell.kind != Kind::Choice) return nullptr;
  const Entry& entry = entries[cell.tag];
  return entry.terms && entry.format == format ? &expressions[*entry.terms] : nullptr;
}

AllowedFloats::Patterns AllowedFloats::patternsOf(const Entry& entry) const {
  if (!entry.format) return Patterns(ArrayRef(patterns).slice(entry.first, entry.count));
  Numbers members(numbersOf(entry));
  if (any_of(members, isNaN) || !spellOut(members, *entry.format, few)) return {};
  Patterns found;
  for (const Number& number : members)
    if (uint64_t bits = entry.format->encode(number.value); !is_contained(found, bits))
      found.push_back(bits);
  return found;
}

AllowedFloats::Patterns AllowedFloats::patternsOfSpliced(const Cell& cell) const {
  Splices::Pieces pieces = splices.piecesOf(cell, 8);
  Patterns found{cell.bits};
  uint64_t explained = 0;
  for (auto [first, source] : enumerate(pieces)) {
    if (source.kind != Kind::Choice || (explained >> 8 * first & 1)) continue;
    Patterns wider;
    for (uint64_t whole : patternsOf(entries[source.tag]))
      for (uint64_t bits : found) {
        for (auto [at, piece] : enumerate(pieces)) {
          if (piece.kind != source.kind || piece.tag != source.tag) continue;
          uint64_t mask = uint64_t{0xff} << 8 * at;
          bits = (bits & ~mask) | (whole >> 8 * piece.part << 8 * at & mask);
          explained |= mask;
        }
        if (!is_contained(wider, bits)) wider.push_back(bits);
      }
    if (wider.size() > few) return {};
    found = std::move(wider);
  }
  return cell.unknown & ~explained ? Patterns() : found;
}

AllowedFloats::Patterns AllowedFloats::patternsOf(const Cell& cell) const {
  if (cell.isSpecified()) return {cell.bits};
  if (cell.kind == Kind::Spliced) return patternsOfSpliced(cell);
  return cell.kind == Kind::Choice ? patternsOf(entries[cell.tag]) : Patterns();
}

std::optional<Cell> AllowedFloats::overBits(ArrayRef<Cell> operands, unsigned width, Losses& losses,
                                            function_ref<Cell(ArrayRef<uint64_t>)> compute) {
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
  if (!allSpecified) return any;
  // What comes only from operands that their unknown bits describe is as open as they are.
  return anyOf(results, losses,
               none_of(operands, [](const Cell& operand) { return operand.loss != 0; }));
}

SmallVector<std::pair<uint64_t, uint64_t>, 4> AllowedFloats::rangesOf(const Cell& cell) const {
  const Entry& entry = entries[cell.tag];
  SmallVector<std::pair<uint64_t, uint64_t>, 4> ranges;
  if (!entry.format)
    for (uint64_t bits : patternsOf(entry)) ranges.emplace_back(bits, bits);
  for (const Number& number : numbersOf(entry))
    if (isNaN(number))
      append_range(ranges, entry.format->rangesOfNaN());
    else
      ranges.emplace_back(entry.format->encode(number.value),
                          entry.format->encode(number.farEnd()));
  return ranges;
}

bool AllowedFloats::allows(const Cell& cell, uint64_t bits) const {
  return any_of(rangesOf(cell),
                [&](const auto& range) { return range.first <= bits && bits <= range.second; });
}

bool AllowedFloats::isTooWide(const Cell& cell) const {
  return reference::isTooWide(numbersOf(entries[cell.tag]));
}

std::vector<ExpectedFloat> AllowedFloats::optionsOf(const Cell& cell) const {
  const Entry& entry = entries[cell.tag];
  std::vector<ExpectedFloat> options;
  for (auto [first, last] : rangesOf(cell)) {
    ExpectedFloat option{first + (last - first) / 2, float(last - first) / 2};
    if (entry.format && entry.format->isNaN(first)) option = {};
    if (!is_contained(options, option)) options.push_back(option);
  }
  return options;
}

} // namespace lanediff::reference
