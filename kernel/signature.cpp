#include "kernel/signature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {
namespace {

size_t inCommon(const std::set<std::string>& one, const std::set<std::string>& other) {
  return count_if(one, [&](const std::string& item) { return other.contains(item); });
}

} // namespace

std::string Signature::describe() const {
  std::string text =
      (nameOf(backend) + (selector == Selector::GlobalISel ? "+gisel " : " ") + nameOf(verdict))
          .str();
  if (blame && blame != Blame::Llvm) text += " (" + nameOf(*blame).str() + ")";
  if (!cause.empty()) text += ": " + cause;
  if (isTelling) return text;
  if (!shape.empty()) text += " {" + join(shape, ", ") + "}";
  if (!telltales.empty()) text += " emitting " + join(telltales, ", ");
  if (!pass.empty()) text += " in " + pass;
  return isApproximate ? text + ", approximate" : text;
}

bool isSameBug(const Signature& one, const Signature& other) {
  auto symptom = [](const Signature& of) {
    return std::tuple(of.backend, of.verdict, of.blame.value_or(Blame::Llvm), StringRef(of.cause));
  };
  if (symptom(one) != symptom(other)) return false;
  if (one.isTelling || inCommon(one.traces, other.traces) > 0) return true;
  return !one.shape.empty() && one.shape == other.shape && one.selector == other.selector &&
         one.isApproximate == other.isApproximate &&
         (one.telltales == other.telltales || inCommon(one.telltales, other.telltales) > 0) &&
         (one.pass == other.pass || one.pass.empty() || other.pass.empty());
}

} // namespace lanediff
