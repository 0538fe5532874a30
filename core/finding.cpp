#include "core/finding.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {

StringRef nameOf(Evidence evidence) {
  constexpr std::array names{"emulated", "corroborated", "hardware", "compiler"};
  return names[size_t(evidence)];
}

StringRef describe(Evidence evidence) {
  constexpr std::array texts{
      "seen on lanediff's emulator only, not on hardware",
      "seen on lanediff's emulator, not on hardware; compiled otherwise, the kernel passes there",
      "seen on a GPU", "no code was run; the tools fail by themselves"};
  return texts[size_t(evidence)];
}

std::string Finding::title() const {
  constexpr std::array what{"", "Wrong code", "Invalid code", "Crash", "Compiler hangs", "", ""};
  std::string text =
      formatv("[{0}] {1}", nameOf(configuration.target.backend).upper(), what[size_t(verdict)]);
  if (!analysis)
    return text + ": " +
           StringRef(detail).split('\n').first.split(", written").first.take_front(120).str();

  if (!signature.shape.empty()) text += " for " + join(signature.shape, ", ");
  if (!signature.specialOpcodes.empty())
    text += " (emitted: " + join(signature.specialOpcodes, ", ") + ")";
  if (signature.selector == Selector::GlobalISel) text += " with GlobalISel";
  if (signature.cause.empty()) return text;
  StringRef cause = StringRef(signature.cause).split(" (in pass").first;
  cause.consume_front("LLVM ERROR: ");
  return text + ": " + cause.take_front(120).str();
}

void Finding::identifyBy(StringRef key) {
  id = formatv("{0}-{1}-{2:x-10}", nameOf(configuration.target.backend), nameOf(verdict),
               xxh3_64bits(key) >> 24);
}

} // namespace lanediff
