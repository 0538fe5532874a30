#include "generators/features/shuffles.h"

using namespace llvm;

namespace lanediff::generators {

Builder::Values shuffleOperands(Builder& b, Intrinsic::ID id) {
  FunctionType* signature = Intrinsic::getType(b.getContext(), id);
  Value* value = b.value(signature->getParamType(signature->getNumParams() - 3));
  bool goesUp = Intrinsic::getBaseName(id).contains(".up.");
  Draw segments = [=](Random& random) {
    unsigned width = random.below(2) == 0 ? 32 : 2U << random.below(4);
    return APInt(32, (32 - width) << 8 | (goesUp ? 0 : 31));
  };
  Value* lane = b.choose.chance(15) ? b.defined(b.getInt32Ty())
                                    : b.index(b.getInt32Ty(), b.choose.oneOf({4, 32}));
  return {
      value, lane,
      b.input(b.getInt32Ty(), segments, b.choose.chance(80) ? Spread::Constant : Spread::Uniform)};
}

} // namespace lanediff::generators
