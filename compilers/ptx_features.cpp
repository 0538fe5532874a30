#include "compilers/ptx_features.h"

#include "kernel/ptx_version.h"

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

} // namespace

Error choosePtxVersion(Module& module, const Target& target, unsigned newest) {
  if (target.backend != Backend::NVPTX) return Error::success();
  unsigned asked = 0;
  for (const Function& function : module) {
    asked = std::max(asked, versionIn(function.getFnAttribute(attribute).getValueAsString()));
  }
  unsigned version = std::min(asked, newest);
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
