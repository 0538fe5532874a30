#include "executors/ptx/isa/scalar.h"

namespace lanediff::ptx {

void decodeScalar(Decoder& decoder, std::initializer_list<unsigned> widths) {
  auto typeOf = [](unsigned bits) { return bits == 1 ? Type::predicate() : Type::bits(bits); };
  decoder.result(typeOf(*widths.begin()));
  for (unsigned bits : llvm::ArrayRef(widths).drop_front()) decoder.source(typeOf(bits));
}

std::string instantiate(llvm::StringRef syntax, unsigned bits, bool isSigned) {
  std::string text;
  for (char c : syntax) {
    if (c != '#') {
      text += c;
      continue;
    }
    if (text.back() == 'i') text.back() = isSigned ? 's' : 'u';
    text += std::to_string(bits);
  }
  return text;
}

} // namespace lanediff::ptx
