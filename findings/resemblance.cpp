#include "findings/resemblance.h"

#include <llvm/ADT/SetOperations.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

/// From 0 to 1.
double overlap(const std::set<std::string>& one, const std::set<std::string>& other) {
  size_t shared = set_intersection(one, other).size();
  return shared == 0 ? 0 : double(shared) / double(one.size() + other.size() - shared);
}

std::set<std::string> passesOf(ArrayRef<Identity> identities) {
  std::set<std::string> passes;
  for (const Identity& identity : identities)
    if (!identity.pass.empty()) passes.insert(identity.pass);
  return passes;
}

} // namespace

double resemblance(const Signature& one, ArrayRef<Identity> ones, const Signature& other,
                   ArrayRef<Identity> others) {
  if (one.verdict != other.verdict) return 0;
  std::set<std::string> passes = set_intersection(passesOf(ones), passesOf(others));
  // Selection does so much that having it in common says little.
  double stage = passes.empty() ? 0 : StringRef(*passes.begin()).ends_with("-isel") ? 0.2 : 0.6;
  double score = stage + overlap(one.shape, other.shape) +
                 overlap(one.specialOpcodes, other.specialOpcodes) / 2 +
                 (!one.cause.empty() && one.cause == other.cause ? 0.4 : 0);
  return score < 0.5 ? 0 : score + (one.backend == other.backend ? 0.1 : 0);
}

} // namespace lanediff::findings
