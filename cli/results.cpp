#include "cli/results.h"

#include "formats/json.h"

#include <llvm/Support/Format.h>
#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {

nlohmann::json resultJson(StringRef file, StringRef kernel, const Target& target,
                          const Result& result) {
  return {{"file", file.str()},
          {"kernel", kernel.str()},
          {"target", target},
          {"verdict", result.verdict()},
          {"detail", reports::describe(result)},
          {"executor", result.executor},
          {"device", result.device},
          {"blame", result.blame},
          {"agreement", result.agreement},
          {"compared_share", result.comparedShare()},
          {"opcodes", result.opcodes}};
}

nlohmann::json resultJson(const Item& item, const Result& result) {
  constexpr std::array origins{"header", "inferred", "wrapper"};
  nlohmann::json line = resultJson(item.file, item.function, item.configuration.target, result);
  line.update(item.configuration);
  line["launch"] = origins[size_t(item.launch)];
  return line;
}

std::string remarkOn(const triage::Observation& seen) {
  if (!seen.baseline || !seen.fails()) return "";
  const Result& old = seen.baseline->result;
  switch (seen.baseline->standing) {
  case BaselineRun::Standing::Regression: return " [a regression: the baseline does not fail]";
  case BaselineRun::Standing::Old: return " [no regression: the baseline fails in the same way]";
  case BaselineRun::Standing::Mixed:
    return " [the baseline differs: " + reports::describe(old) + "]";
  case BaselineRun::Standing::Undecided:
    return " [the baseline cannot be judged: " + reports::describe(old) + "]";
  }
  llvm_unreachable("unknown standing");
}

void printResult(raw_ostream& out, Verdict verdict, const Twine& what, StringRef detail) {
  raw_ostream::Colors color = verdict == Verdict::Pass ? raw_ostream::GREEN
                              : isFinding(verdict)     ? raw_ostream::RED
                                                       : raw_ostream::YELLOW;
  WithColor(out, color, /*Bold=*/true) << left_justify(nameOf(verdict), 11);
  out << ' ' << what << (detail.empty() ? "" : ": ") << detail << '\n';
  out.flush();
}

} // namespace lanediff::cli
