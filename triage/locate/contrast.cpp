#include "triage/locate/contrast.h"

#include "triage/presentation.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Oldest first.
std::vector<Configuration> passingOf(const Observation& failure, const Analysis& analysis) {
  const Configuration& own = failure.configuration;
  std::vector<Configuration> passing;
  for (const auto& [configuration, verdict] : analysis.elsewhere)
    if (verdict == Verdict::Pass && configuration.target == own.target)
      passing.push_back(configuration);
  if (failure.baseline && !failure.baseline->result.failure)
    passing.push_back(failure.baseline->configuration);
  if (analysis.stage && !analysis.stage->option.empty())
    passing.emplace_back(own).compiler = own.compiler.with({analysis.stage->option});
  std::ranges::sort(passing, {}, [](const Configuration& one) { return one.compiler.major(); });
  return passing;
}

} // namespace

Contrast contrastOf(Judge& judge, const Observation& failure, const Analysis& analysis) {
  const Configuration& own = failure.configuration;
  Contrast contrast{presentedIr(*failure.prepared, own.compiler)};
  if (failure.isHang() && !failure.artifacts.code) return contrast;
  std::optional<std::string> wrong = judge.assemblyOf(contrast.ir, own);
  contrast.wrong = wrong.value_or("");

  std::vector<Configuration> passing = passingOf(failure, analysis);
  for (const Configuration& older : passing) {
    if (older.compiler.major() >= own.compiler.major()) break;
    if (std::string ir = presentedIr(*failure.prepared, older.compiler);
        judge.assemblyOf(ir, own) == wrong) {
      contrast.ir = std::move(ir);
      break;
    }
  }
  if (failure.result.verdict() == Verdict::Crash) return contrast;
  for (const Configuration& configuration : passing)
    if (std::optional<std::string> right = judge.assemblyOf(contrast.ir, configuration))
      contrast.right.push_back(std::move(*right));
  return contrast;
}

} // namespace lanediff::triage
