#include "core/signature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {
namespace {

size_t inCommon(const std::set<std::string>& one, const std::set<std::string>& other) {
  return count_if(one, [&](const std::string& item) { return other.contains(item); });
}

/// Whether it says nothing about the bug: there is none, or it only folds and annotates, as several
/// do.
bool isIncidental(StringRef pass) {
  return is_contained(
      {"", "early-cse", "gvn", "sccp", "ipsccp", "instsimplify", "amdgpu-annotate-uniform"}, pass);
}

/// Whether the pass does so few things that two of its failures on one operation are one bug.
bool isNarrow(StringRef pass) {
  return !isIncidental(pass) &&
         none_of(std::array{"isel", "selection", "combine"},
                 [&](StringRef broad) { return pass.contains_insensitive(broad); });
}

} // namespace

bool isSameBug(const Signature& one, const Signature& other) {
  auto symptom = [](const Signature& of) {
    // Whether a wrong address faults or only reads something else depends on the inputs.
    bool causeCounts = of.isTelling || of.verdict != Verdict::WrongCode;
    return std::tuple(of.backend, of.verdict, of.blame.value_or(Blame::Llvm),
                      causeCounts ? StringRef(of.cause) : "", StringRef(of.runningPass),
                      of.isByPtxas);
  };
  if (symptom(one) != symptom(other)) return false;
  if (one.isTelling || inCommon(one.traces, other.traces) > 0) return true;
  if (one.shape.empty() || one.selector != other.selector ||
      one.isApproximate != other.isApproximate)
    return false;

  size_t shared = inCommon(one.shape, other.shape);
  if (one.pass == other.pass && isNarrow(one.pass))
    return shared > 0 && (one.flagged == other.flagged || inCommon(one.flagged, other.flagged) > 0);
  if (one.pass != other.pass && !isIncidental(one.pass) && !isIncidental(other.pass)) return false;
  if (one.specialOpcodes.empty() && other.specialOpcodes.empty()) return one.shape == other.shape;
  return inCommon(one.specialOpcodes, other.specialOpcodes) > 0 && one.isWide == other.isWide &&
         2 * shared >= one.shape.size() + other.shape.size() - shared;
}

} // namespace lanediff
