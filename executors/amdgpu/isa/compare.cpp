// Vector comparisons and class tests (CDNA3 12.9).
#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {
namespace {

/// A predicate's place in these lists is its truth table: one bit each for less, equal, greater
/// and unordered. The manuals' opcode offsets are the same numbers.
constexpr std::array integerPredicates{"f", "lt", "eq", "le", "gt", "ne", "ge", "t"};
constexpr std::array floatPredicates{"f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
                                     "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"};

template <class T> bool holds(u32 truthTable, T a, T b) {
  return truthTable & (a < b ? 1 : a == b ? 2 : a > b ? 4 : 8);
}

template <class F>
VectorEntry addPredicate(VectorDefiner vector, const std::string& name, F test,
                         const Traits& traits) {
  return vector("v_cmp_" + name, test, traits).writingExec("v_cmpx_" + name);
}

template <class T> void addIntegers(VectorDefiner vector, const std::string& type) {
  auto test = [](const Context& context, T a, T b) { return holds(context.immediate, a, b); };
  for (auto [table, name] : llvm::enumerate(integerPredicates))
    addPredicate(vector, name + ("_" + type), test, {.immediate = u32(table)});
}

/// The bit of a class mask that stands for the value.
unsigned classOf(ieee::Format format, u64 bits) {
  if (format.isNaN(bits)) return format.isSignalling(bits) ? 0 : 1;
  unsigned fromZero = format.isZero(bits)        ? 0
                      : format.isSubnormal(bits) ? 1
                      : format.isFinite(bits)    ? 2
                                                 : 3;
  return format.isNegative(bits) ? 5 - fromZero : 6 + fromZero;
}

template <class T, class ClassMask> void addFloats(VectorDefiner vector, const std::string& type) {
  auto test = [](const Context& context, T a, T b) {
    return holds(context.immediate, a.value(), b.value());
  };
  for (auto [table, name] : llvm::enumerate(floatPredicates))
    addPredicate(vector, name + ("_" + type), test, {.immediate = u32(table)})
        .scalar(llvm::Twine("s_cmp_") + name + "_" + type);
  // RDNA's name for `tru`.
  addPredicate(vector, "t_" + type, test, {.immediate = 15});
  addPredicate(vector, "class_" + type,
               [](T a, ClassMask mask) { return bitOf(mask, classOf(T::format, a.bits)); },
               {.denormals = Traits::Denormals::Kept});
}

} // namespace

void addCompareInstructions(Table& table) {
  VectorDefiner vector{table};
  addIntegers<i16>(vector, "i16");
  addIntegers<u16>(vector, "u16");
  addIntegers<i32>(vector, "i32");
  addIntegers<u32>(vector, "u32");
  addIntegers<i64>(vector, "i64");
  addIntegers<u64>(vector, "u64");
  addFloats<F16, u16>(vector, "f16");
  addFloats<F32, u32>(vector, "f32");
  addFloats<F64, u32>(vector, "f64");
}

} // namespace lanediff::amdgpu
