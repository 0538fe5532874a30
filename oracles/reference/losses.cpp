#include "oracles/reference/losses.h"

#include <llvm/IR/InstrTypes.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reference {

Position positionAt(const Instruction* instruction) {
  if (!instruction) return {};
  std::string printed = formatv("{0}", *instruction);
  return {StringRef(printed).ltrim().split('\n').first.take_front(200).str()};
}

Loss Losses::at(const Site& site) {
  auto [entry, isNew] = known.try_emplace({site.instruction, site.what, site.source}, unnamed);
  if (isNew && sites.size() <= std::numeric_limits<Loss>::max()) {
    entry->second = sites.size();
    sites.push_back(site);
  }
  return entry->second;
}

Loss Losses::inUseOf(const Cell& operand) {
  if ((operand.kind != Kind::Choice && operand.kind != Kind::Spliced) || !operand.loss)
    return operand.loss;
  const Site& origin = sites[operand.loss];
  return at({running, origin.what, origin.instruction});
}

Unsupported Losses::describe(Loss loss) const {
  const Site& site = sites[loss];
  std::string what = site.what;
  if (site.source) {
    const auto* call = dyn_cast<CallBase>(site.source);
    StringRef source = call && call->getCalledFunction() ? call->getCalledFunction()->getName()
                                                         : site.source->getOpcodeName();
    what = formatv("a computation with {0} of {1}", site.what, source);
  }
  return {Unsupported::Reason::LostTrack, what, positionAt(site.instruction)};
}

} // namespace lanediff::reference
