#include "judge/ptxas_sampler.h"

#include "executors/code_features.h"
#include "judge/assessment.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr size_t batchSize = 16;
/// Of the modules with nothing new. Declarations and operands can be wrong too.
constexpr uint64_t oneIn = 16;

} // namespace

std::vector<PtxasSampler::Objection> PtxasSampler::offer(uint64_t kernel,
                                                         const Configuration& configuration,
                                                         const Code& code,
                                                         function_ref<std::string()> caseText) {
  if (code.backend != Backend::NVPTX) return {};
  StringSet<>& opcodes = seen[configuration.target.processor];
  std::vector<std::string> fresh;
  for (const std::string& opcode : opcodesIn(code))
    if (opcodes.insert(opcode).second) fresh.emplace_back(opcode);
  if (fresh.empty() && xxh3_64bits(code.bytes) % oneIn != 0) return {};
  members.push_back({kernel, configuration, std::move(fresh), caseText()});
  modules.push_back(code.bytes);
  return modules.size() < batchSize ? std::vector<Objection>() : flush();
}

std::vector<PtxasSampler::Objection> PtxasSampler::flush() {
  std::vector<Objection> found;
  std::vector<std::optional<Failure>> objections = ptxas.objectionsTo(modules);
  for (auto [member, objection] : zip(members, objections)) {
    if (!objection) continue;
    found.push_back({member.kernel, member.configuration, resultOfPtxas(std::move(*objection)),
                     std::move(member.caseText)});
    // Its first complaint may hide others, so these still count as new.
    for (const std::string& opcode : member.freshOpcodes)
      seen[member.configuration.target.processor].erase(opcode);
  }
  members.clear();
  modules.clear();
  return found;
}

} // namespace lanediff
