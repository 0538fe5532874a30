// The functions that CUDA's driver supplies.
#include "compilers/retargeting/lowerings.h"

#include <llvm/IR/Module.h>

using namespace llvm;

namespace lanediff::retargeting {
namespace {

/// Calls one of ROCm's functions, which take and give integers. A module may have its own instead.
Lowering byLibrary(StringLiteral name, bool hasResult) {
  return [=](Site& site) -> Value* {
    if (!site.call.getCalledFunction()->isDeclaration() || site.call.arg_empty()) return nullptr;
    Type* word = site.getInt64Ty();
    Value* argument = site.CreateBitOrPointerCast(site.call.args().end()[-1], word);
    Value* result = site.CreateCall(
        site.call.getModule()->getOrInsertFunction(name, hasResult ? word : site.getVoidTy(), word),
        argument);
    if (site.type()->isVoidTy()) return result;
    return site.type()->isPointerTy() ? site.CreateIntToPtr(result, site.type())
                                      : site.CreateTrunc(result, site.type());
  };
}

} // namespace

void addRuntimeLowerings(Lowerings& table) {
  table.add("malloc", byLibrary("__ockl_dm_alloc", /*hasResult=*/true));
  table.add("free", byLibrary("__ockl_dm_dealloc", /*hasResult=*/false));
  table.add("vprintf", byLibrary("__ockl_printf_begin", /*hasResult=*/true));
  table.add("__assertfail", [](Site& site) { return site.CreateIntrinsic(Intrinsic::trap, {}); });
}

} // namespace lanediff::retargeting
