#include "core/launch.h"

#include "core/elements.h"
#include "core/random.h"

using namespace llvm;

namespace lanediff {
namespace {

struct Element {
  ElementType type;
  StringLiteral name;
  unsigned size;
  const fltSemantics* semantics = nullptr;
};

const std::array<Element, 8> elements{{
    {ElementType::I8, "i8", 1},
    {ElementType::I16, "i16", 2},
    {ElementType::I32, "i32", 4},
    {ElementType::I64, "i64", 8},
    {ElementType::F16, "f16", 2, &APFloat::IEEEhalf()},
    {ElementType::BF16, "bf16", 2, &APFloat::BFloat()},
    {ElementType::F32, "f32", 4, &APFloat::IEEEsingle()},
    {ElementType::F64, "f64", 8, &APFloat::IEEEdouble()},
}};

/// Gives random bits an exponent from -4 to 3, so that sums and products of them stay finite.
void moderate(Bytes& bytes, const fltSemantics& semantics, unsigned size) {
  unsigned fractionBits = APFloat::semanticsPrecision(semantics) - 1;
  uint64_t exponentMask = maskTrailingOnes<uint64_t>(8 * size - 1 - fractionBits) << fractionBits;
  for (size_t index = 0; index < bytes.size() / size; ++index) {
    uint64_t bits = elementAt(bytes, index, size);
    uint64_t exponent = APFloat::semanticsMaxExponent(semantics) - 4 + (bits >> fractionBits) % 8;
    bits = (bits & ~exponentMask) | exponent << fractionBits;
    std::memcpy(&bytes[index * size], &bits, size);
  }
}

} // namespace

StringRef nameOf(ElementType type) { return elements[size_t(type)].name; }
unsigned sizeOf(ElementType type) { return elements[size_t(type)].size; }
const fltSemantics* semanticsOf(ElementType type) { return elements[size_t(type)].semantics; }

std::optional<ElementType> elementTypeNamed(StringRef name) {
  for (const Element& element : elements)
    if (element.name == name) return element.type;
  return std::nullopt;
}

ElementType integerElement(unsigned size) {
  for (const Element& element : elements)
    if (element.size == size) return element.type;
  return ElementType::I64;
}

Bytes Buffer::initialContents() const {
  Bytes bytes(size());
  if (seed) {
    Random(*seed).fill(bytes);
    if (const fltSemantics* semantics = semanticsOf(type))
      moderate(bytes, *semantics, sizeOf(type));
  } else if (!values.empty()) {
    for (size_t at = 0; at < bytes.size(); at += values.size())
      std::memcpy(&bytes[at], values.data(), std::min(values.size(), bytes.size() - at));
  }
  return bytes;
}

} // namespace lanediff
