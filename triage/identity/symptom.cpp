#include "triage/identity/symptom.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Rewrites each run of letters, digits and underscores, knowing the text before it.
std::string mapWords(StringRef text,
                     function_ref<StringRef(StringRef word, StringRef before)> map) {
  std::string result;
  while (!text.empty()) {
    StringRef word = text.take_while([](char c) { return isAlnum(c) || c == '_'; });
    result += word.empty() ? text.take_front() : map(word, result);
    text = text.drop_front(std::max<size_t>(word.size(), 1));
  }
  return result;
}

/// One gap in a backend shows for many types.
std::string withoutTypes(StringRef text) {
  static const Regex type("^(v[0-9]+)?(i|s|u|b|p|f|bf)[0-9]+$");
  return mapWords(text, [](StringRef word, StringRef) { return type.match(word) ? "T" : word; });
}

/// What follows the operation in these messages is the rest of the kernel.
std::string withoutOperands(StringRef text) {
  static const Regex failures[] = {
      Regex("^(.*Cannot select: )[^=]*= ([A-Za-z0-9_:]+)"),
      Regex("^(.*(unable to legalize|cannot select|unable to map)[^:]*: ).*[ :](G_[A-Z_0-9]+)"),
  };
  SmallVector<StringRef> parts;
  for (const Regex& failure : failures)
    if (failure.match(text, &parts)) {
      size_t pass = text.rfind(" (in pass '");
      return (parts[1] + parts.back() + text.substr(pass)).str();
    }
  return text.str();
}

/// The innermost frames below those that report the crash. Loading moves code by whole pages, so
/// the last three digits of an address are the same in every process.
std::string traceIn(StringRef log) {
  constexpr size_t mostReporting = 10, kept = 3;
  constexpr uint64_t page = 0x1000;
  static const Regex frame("^ *#?[0-9]+ +([^ ]+ +)?0x([0-9a-f]+)( |$)");
  SmallVector<StringRef> parts, addresses;
  size_t depth = 0;
  uint64_t address = 0, reporter = 0;
  for (StringRef line : split(log, '\n')) {
    if (!frame.match(line, &parts) || !to_integer(parts[2], address, 16)) continue;
    addresses.push_back(parts[2].take_back(3));
    if (line.contains("fatal_error")) reporter = address;
    // Its wrappers have no names, and lie next to it.
    if (++depth <= mostReporting &&
        (line.contains("libc.so") || AbsoluteDifference(address, reporter) < page))
      addresses.clear();
  }
  return join(ArrayRef(addresses).take_front(kept), " ");
}

} // namespace

std::string generalize(StringRef text) {
  return mapWords(text, [](StringRef word, StringRef before) {
    StringRef stem = word.rtrim("0123456789");
    bool isNumbered =
        isDigit(word.front()) ||
        (stem != word && (before.ends_with('%') || is_contained({"t", "v", "s"}, stem)));
    return isNumbered ? "N" : word;
  });
}

bool Symptom::isTelling() const {
  if (verdict == Verdict::WrongCode) return isRule;
  return !cause.empty() &&
         none_of(std::array{"SIG", "exit status", "Do not know how to", "library call", "libcall",
                            "Undefined external symbol", "out of memory", "Bad machine code",
                            "Illegal instruction detected"},
                 [&](StringRef vague) { return StringRef(cause).contains(vague); });
}

Symptom symptomOf(const Result& judgement) {
  Symptom symptom{judgement.verdict, "", judgement.blame};
  StringRef detail = StringRef(judgement.detail).split(" [blame: ").first.split('\n').first;
  if (!judgement.rule.empty()) {
    symptom.cause = judgement.rule;
    symptom.isRule = true;
  } else if (judgement.verdict == Verdict::WrongCode) {
    // A mismatch starts with its buffer. A broken rule is followed by where it was broken.
    if (!detail.starts_with('%'))
      symptom.cause =
          detail.take_until([](char c) { return isDigit(c) || StringRef(",;:%(`").contains(c); })
              .trim();
    if (StringRef(symptom.cause).ends_with(" of")) symptom.cause.resize(symptom.cause.size() - 3);
  } else if (isFinding(judgement.verdict) && judgement.verdict != Verdict::CompileTimeout) {
    symptom.cause = generalize(withoutTypes(withoutOperands(detail.split(", in `").first)));
    if (!symptom.isTelling()) symptom.trace = traceIn(judgement.log);
  }
  return symptom;
}

Signature signatureOf(const Symptom& symptom, const Target& target) {
  Signature signature{target.backend, target.selector, symptom.verdict,
                      symptom.blame,  symptom.cause,   symptom.isTelling()};
  if (!symptom.trace.empty()) signature.traces = {symptom.trace};
  return signature;
}

} // namespace lanediff::triage
