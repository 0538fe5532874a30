#include "compilers/ptx_features.h"

#include "core/nvvm_builtins.h"
#include "core/ptx_version.h"

#include <llvm/Config/llvm-config.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr StringLiteral attribute = "target-features";

unsigned versionIn(StringRef features) {
  unsigned newest = 0;
  for (StringRef feature : split(features, ','))
    if (unsigned version = 0; feature.consume_front("+ptx") && !feature.getAsInteger(10, version))
      newest = std::max(newest, version);
  return newest;
}

bool isMissing(const Function& intrinsic, const Target& target) {
  Intrinsic::ID id = intrinsic.getIntrinsicID();
  auto lists = [&](const nvvm::Builtins& builtins) { return is_contained(builtins.ids, id); };
  return !intrinsic.use_empty() && any_of(nvvm::allBuiltins(), lists) &&
         !nvvm::isAvailable(id, intrinsic.getReturnType()->getScalarSizeInBits(), target,
                            LLVM_VERSION_MAJOR);
}

} // namespace

Error choosePtxVersion(Module& module, const Target& target, unsigned newest) {
  if (target.backend != Backend::NVPTX) return Error::success();
  unsigned asked = 0;
  for (const Function& function : module) {
    if (function.isIntrinsic() && isMissing(function, target))
      return createStringError(target.processor + " does not have " + function.getName());
    asked = std::max(asked, versionIn(function.getFnAttribute(attribute).getValueAsString()));
  }
  unsigned version = std::max(std::min(asked, newest), nvvm::ptxVersionFor(module));
  for (Function& function : module) {
    function.removeFnAttr(attribute);
    if (!function.isDeclaration() && version > oldestPtxFor(target))
      function.addFnAttr(attribute, formatv("+ptx{0}", version).str());
  }
  return Error::success();
}

std::string featuresFor(StringRef ir, const Target& target) {
  if (target.backend != Backend::NVPTX) return "";
  unsigned version = 0;
  std::string opening = formatv("\"{0}\"=\"", attribute);
  for (StringRef rest : drop_begin(split(ir, opening)))
    version = std::max(version, versionIn(rest.split('"').first));
  return version > oldestPtxFor(target) ? formatv("+ptx{0}", version).str() : "";
}

} // namespace lanediff
