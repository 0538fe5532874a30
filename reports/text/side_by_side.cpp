#include "reports/text/side_by_side.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/raw_ostream.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

/// Without blank lines, AMDGPU's addresses, and PTX's comments and tabs.
std::vector<std::string> linesOf(StringRef listing) {
  std::vector<std::string> lines;
  for (StringRef line : split(listing, '\n')) {
    SmallVector<StringRef> words;
    SplitString(line.split("//").first, words);
    if (words.size() > 1 && words.front().starts_with("0x")) words.erase(words.begin());
    if (!words.empty()) lines.push_back(join(words, " "));
  }
  return lines;
}

/// How many lines to skip on each side to come to the nearest equal pair.
std::pair<size_t, size_t> nextMatch(ArrayRef<std::string> left, ArrayRef<std::string> right) {
  constexpr size_t furthest = 24;
  for (size_t distance = 0; distance <= furthest; ++distance)
    for (size_t here = 0; here <= distance; ++here)
      if (size_t there = distance - here;
          here < left.size() && there < right.size() && left[here] == right[there])
        return {here, there};
  return {1, 1};
}

} // namespace

std::string sideBySide(StringRef leftText, StringRef rightText) {
  constexpr size_t widest = 64;
  std::vector<std::string> leftLines = linesOf(leftText), rightLines = linesOf(rightText);
  size_t width = 0;
  for (const std::string& line : leftLines) width = std::clamp(line.size(), width, widest);

  std::string text;
  raw_string_ostream out(text);
  ArrayRef<std::string> left = leftLines, right = rightLines;
  auto take = [](ArrayRef<std::string>& lines, bool isTaken) {
    return isTaken ? StringRef(lines.consume_front()) : "";
  };
  while (!left.empty() || !right.empty()) {
    auto [here, there] = nextMatch(left, right);
    bool isEqual = here == 0 && there == 0;
    StringRef one = take(left, !left.empty() && (here > 0 || isEqual));
    StringRef other = take(right, !right.empty() && (there > 0 || isEqual));
    out << left_justify(one, width)
        << (isEqual         ? "   "
            : other.empty() ? " <"
            : one.empty()   ? " > "
                            : " | ")
        << other << '\n';
  }
  return text;
}

} // namespace lanediff::reports
