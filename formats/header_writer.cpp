#include "core/elements.h"
#include "formats/header.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr int64_t largestDecimal = 9999;

/// Comment lines that are filled with words.
class Lines {
public:
  void start(unsigned indent) {
    if (!text.empty()) text += '\n';
    lineStart = text.size();
    text += "; LANEDIFF:" + std::string(indent, ' ');
  }

  void word(const std::string& word) {
    if (text.size() - lineStart + word.size() > 96) start(11);
    if (text.back() != '[') text += ' ';
    text += word;
  }

  void attach(StringRef punctuation) { text += punctuation; }

  template <class Item> void list(const std::string& opening, size_t count, Item item) {
    word(opening + "[");
    for (size_t index = 0; index < count; ++index)
      word(item(index) + (index + 1 < count ? "," : ""));
    attach("]");
  }

  std::string text;

private:
  size_t lineStart = 0;
};

std::string printInteger(const APInt& value) {
  if (value.isNegative() || value.ule(largestDecimal)) return toString(value, 10, /*Signed=*/true);
  return "\"0x" + StringRef(toString(value, 16, /*Signed=*/false)).lower() + "\"";
}

void printSizes(Lines& out, const std::string& opening, Dim3 sizes) {
  std::array axes{sizes.x, sizes.y, sizes.z};
  size_t count = sizes.z > 1 ? 3 : sizes.y > 1 ? 2 : 1;
  out.list(opening, count, [&](size_t axis) { return std::to_string(axes[axis]); });
  out.attach(",");
}

void printArgument(Lines& out, const std::string& opening, const Buffer& buffer) {
  auto printElements = [&](const std::string& key, const Bytes& bytes) {
    unsigned size = sizeOf(buffer.type);
    out.attach(",");
    out.list(key, bytes.size() / size, [&](size_t index) {
      return elementToJson(buffer.type, elementAt(bytes, index, size)).dump();
    });
  };
  out.word(opening + R"({"type": ")" + nameOf(buffer.type).str() + R"(", "count": )" +
           std::to_string(buffer.count));
  if (buffer.seed) out.attach(R"(, "seed": )" + std::to_string(*buffer.seed));
  if (!buffer.values.empty()) printElements(R"("values": )", buffer.values);
  if (buffer.expect) printElements(R"("expect": )", *buffer.expect);
  out.attach("}");
}

void printArgument(Lines& out, const std::string& opening, const Immediate& value) {
  auto lane = [&](size_t index) { return printInteger(value.lanes[index]); };
  if (value.shape == Immediate::Shape::Scalar)
    out.word(opening + lane(0));
  else
    out.list(opening, value.lanes.size(), lane);
}

} // namespace

nlohmann::json elementToJson(ElementType type, uint64_t bits) {
  int64_t value = SignExtend64(bits, 8 * sizeOf(type));
  if (!semanticsOf(type) && value >= -largestDecimal && value <= largestDecimal) return value;
  return "0x" + utohexstr(bits, /*LowerCase=*/true);
}

std::string printHeader(const Launch& launch) {
  Lines out;
  out.start(0);
  out.word(R"({"format": )" + std::to_string(launchFormat) + ",");
  if (!launch.kernel.empty())
    out.word(R"("kernel": )" +
             nlohmann::json(launch.kernel)
                 .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
             ",");
  printSizes(out, R"("grid": )", launch.grid);
  printSizes(out, R"("block": )", launch.block);
  if (launch.cluster) printSizes(out, R"("cluster": )", *launch.cluster);
  if (launch.shared) out.word(R"("shared": )" + std::to_string(*launch.shared) + ",");
  if (launch.checksOrderings) out.word(R"("orderings": true,)");
  if (launch.args.empty()) out.word(R"("args": [)");
  for (const auto& [index, arg] : enumerate(launch.args)) {
    if (index > 0) out.attach(",");
    out.start(index == 0 ? 1 : 10);
    std::string opening = index == 0 ? R"("args": [)" : "";
    std::visit([&](const auto& value) { printArgument(out, opening, value); }, arg);
  }
  return out.text + "]}\n";
}

} // namespace lanediff
