#include "cli/results.h"

#include "formats/json.h"

#include <llvm/Support/Format.h>
#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {

nlohmann::json resultJson(StringRef file, StringRef kernel, const Target& target,
                          const Result& judgement) {
  return {{"file", file.str()},
          {"kernel", kernel.str()},
          {"target", target},
          {"verdict", judgement.verdict},
          {"detail", judgement.detail},
          {"executor", judgement.executor},
          {"device", judgement.device},
          {"blame", judgement.blame},
          {"agreement", judgement.agreement},
          {"opcodes", judgement.opcodes}};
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
