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

void printResult(raw_ostream& out, Verdict verdict, const Twine& what, StringRef detail) {
  raw_ostream::Colors color = verdict == Verdict::Pass ? raw_ostream::GREEN
                              : isFinding(verdict)     ? raw_ostream::RED
                                                       : raw_ostream::YELLOW;
  WithColor(out, color, /*Bold=*/true) << left_justify(nameOf(verdict), 11);
  out << ' ' << what << (detail.empty() ? "" : ": ") << detail << '\n';
  out.flush();
}

} // namespace lanediff::cli
