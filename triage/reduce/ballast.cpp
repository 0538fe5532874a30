#include "triage/reduce/ballast.h"

#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace lanediff::triage {

Case withBallast(const Case& testCase, unsigned values) {
  constexpr unsigned constantSpace = 4;
  Case heavier = testCase.clone();
  if (values == 0) return heavier;
  Function& kernel = heavier.kernel();
  IRBuilder<> builder(&kernel.getEntryBlock().front());
  // Unlike a vector's, the elements of an array take one register each.
  auto* type = ArrayType::get(builder.getInt32Ty(), values);
  auto* table = new GlobalVariable(*heavier.module, type, /*isConstant=*/false,
                                   GlobalValue::InternalLinkage, Constant::getNullValue(type),
                                   "table", nullptr, GlobalValue::NotThreadLocal, constantSpace);
  Value* sink = builder.CreateAlloca(type, nullptr, "sink");
  Value* loaded = builder.CreateLoad(type, table, "ballast");
  for (BasicBlock& block : kernel)
    if (isa<ReturnInst>(block.getTerminator()))
      IRBuilder<>(block.getTerminator()).CreateStore(loaded, sink, /*isVolatile=*/true);
  return heavier;
}

} // namespace lanediff::triage
