#include "campaign/ledger.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostSamples = 8;
constexpr size_t mostReasons = 200;
constexpr size_t mostDisagreements = 100;

/// The text without what varies between occurrences: numbers that stand alone or number a
/// register, a value or a node, and addresses. Those within a word, as in i32, stay.
std::string generalize(StringRef text) {
  std::string result;
  while (!text.empty()) {
    StringRef word = text.take_while([](char c) { return isAlnum(c) || c == '_'; });
    if (word.empty()) word = text.take_front();
    text = text.drop_front(word.size());
    StringRef stem = word.rtrim("0123456789");
    bool isNumbered =
        isDigit(word.front()) ||
        (stem != word && (result.ends_with('%') || is_contained({"t", "v", "s"}, stem)));
    result += isNumbered ? "N" : word;
  }
  return result;
}

/// Failures of the compiler are told apart by their text. Nothing says whether two unreduced
/// kernels with wrong results share a cause, so each is a finding of its own.
std::string findingId(uint64_t seed, uint64_t kernel, const Run& run) {
  const Target& target = run.configuration.target;
  Verdict verdict = run.judgement.verdict;
  std::string key = verdict == Verdict::WrongCode || verdict == Verdict::CompileTimeout
                        ? formatv("{0} {1} {2}", seed, kernel, target.name())
                        : generalize(run.judgement.detail);
  return formatv("{0}-{1}-{2:x-10}", nameOf(target.backend), nameOf(verdict),
                 xxh3_64bits(key) >> 24);
}

void tally(std::map<std::string, reports::Unjudged>& reasons, uint64_t kernel, const Run& run) {
  std::string reason = generalize(run.judgement.detail);
  if (reasons.size() >= mostReasons && !reasons.contains(reason)) reason = "others";
  ++reasons
        .try_emplace(reason, reports::Unjudged{0, kernel, run.configuration, run.judgement.detail})
        .first->second.count;
}

} // namespace

Ledger::Ledger(const reports::Folder& folder, reports::Summary summary, Announce announce)
    : folder(folder), totals(std::move(summary)), earlierCpu(totals.totalCpu),
      announce(std::move(announce)) {
  for (const auto& [position, finding] : enumerate(totals.findings))
    positions[finding.id] = position;
}

Error Ledger::receive(Trial trial) {
  early.emplace(trial.kernel, std::move(trial));
  while (auto next = early.extract(totals.kernels)) {
    for (const Run& run : next.mapped().runs)
      if (Error error = enter(next.key(), run)) return error;
    totals.costs += next.mapped().costs;
    ++totals.kernels;
  }
  return Error::success();
}

Error Ledger::enter(uint64_t kernel, const Run& run) {
  const Judgement& judgement = run.judgement;
  ++totals.verdicts[judgement.verdict];
  totals.opcodes[run.configuration.target.name()].insert(judgement.opcodes.begin(),
                                                         judgement.opcodes.end());
  if (!judgement.device.empty()) ++totals.devices[judgement.device];
  if (judgement.agreement) ++totals.crossCheck[*judgement.agreement];
  totals.writtenBits += judgement.writtenBits;
  totals.comparedBits += judgement.comparedBits;
  if (judgement.verdict == Verdict::Unsupported) tally(totals.unsupported, kernel, run);
  if (judgement.verdict == Verdict::Undefined) tally(totals.undefined, kernel, run);
  if (judgement.blame == Blame::Emulator &&
      totals.crossCheck[*judgement.agreement] <= mostDisagreements)
    return folder.addDisagreement(kernel, run.configuration, judgement.detail, run.original);
  return isFinding(judgement.verdict) ? enterFinding(kernel, run) : Error::success();
}

Error Ledger::enterFinding(uint64_t kernel, const Run& run) {
  std::string id = findingId(totals.settings.seed, kernel, run);
  auto [position, isNew] = positions.try_emplace(id, totals.findings.size());
  if (!isNew) {
    Finding& finding = totals.findings[position->second];
    ++finding.count;
    if (finding.kernels.size() < mostSamples) finding.kernels.push_back(kernel);
    recounted.insert(position->second);
    return Error::success();
  }

  const Finding& finding = totals.findings.emplace_back(Finding{.id = id,
                                                                .verdict = run.judgement.verdict,
                                                                .configuration = run.configuration,
                                                                .detail = run.judgement.detail,
                                                                .executor = run.judgement.executor,
                                                                .device = run.judgement.device,
                                                                .blame = run.judgement.blame,
                                                                .count = 1,
                                                                .seed = totals.settings.seed,
                                                                .kernels = {kernel}});
  if (Error error = folder.add(finding, {run.original, run.judgement.log})) return error;
  announce(finding, folder.pathOf(finding));
  return Error::success();
}

Error Ledger::save(process::Seconds cpuTime) {
  for (size_t position : std::exchange(recounted, {}))
    if (Error error = folder.update(totals.findings[position])) return error;
  totals.totalCpu = earlierCpu + cpuTime;
  return folder.save(totals);
}

} // namespace lanediff::campaign
