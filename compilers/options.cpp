#include "compilers/options.h"

#include "formats/json.h"

#include <llvm/Config/llvm-config.h>

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Installation, bindir, major, version, hasAssertions, processors,
                                   newestPtx)

unsigned CompilerOptions::llvmMajor() const {
  return outside ? outside->major : LLVM_VERSION_MAJOR;
}

std::string CompilerOptions::llvmVersion() const {
  return outside ? outside->version : LLVM_VERSION_STRING;
}

llvm::Error CompilerOptions::checkTarget(const Target& target) const {
  return outside ? outside->checkTarget(target) : llvm::Error::success();
}

std::vector<Target> CompilerOptions::compilable(std::vector<Target> candidates) const {
  auto isMissing = [&](const Target& target) { return !hasTarget(target); };
  if (!llvm::all_of(candidates, isMissing)) llvm::erase_if(candidates, isMissing);
  return candidates;
}

void to_json(nlohmann::json& json, const CompilerOptions& options) {
  json = {{"timeLimit", options.timeLimit},
          {"memoryBytes", options.memoryBytes},
          {"outside", options.outside},
          {"flags", options.flags}};
}

void from_json(const nlohmann::json& json, CompilerOptions& options) {
  options = {json.at("timeLimit").get<process::Seconds>(), json.at("memoryBytes"),
             json.at("outside").get<std::optional<Installation>>(), json.at("flags")};
}

} // namespace lanediff
