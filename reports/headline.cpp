#include "reports/headline.h"

#include "compilers/passes.h"
#include "reports/subject.h"
#include "reports/text/failure.h"
#include "reports/values.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

std::string shortened(StringRef text, size_t longest) {
  return text.size() <= longest ? text.str()
                                : text.take_front(longest).rsplit(' ').first.str() + " ...";
}

std::string code(StringRef text) {
  constexpr size_t longest = 160;
  std::string line = shortened(text.split('\n').first.trim(), longest);
  std::ranges::replace(line, '`', '\'');
  return "`" + line + "`";
}

/// A tool's own words, without the addresses, registers and operands that differ from run to run.
std::string gistOf(StringRef message) {
  constexpr size_t longest = 100;
  static const Regex selection("^Cannot select: (0x[0-9a-f]+|t[0-9]+): ([^ ]+ = [A-Za-z0-9_:]+)"),
      generic("^((unable to|cannot) [a-z]+)[^:]*: (.*[ :])?(G_[A-Z_0-9]+)");
  message = message.split('\n').first;
  message.consume_front("LLVM ERROR: ");
  message.consume_front("error: ");
  message.consume_front("<unknown>:0:0: ");
  if (message.starts_with("in function ") && message.contains("): "))
    message = message.split("): ").second;
  if (message.starts_with("Broken ") && message.contains(": "))
    message = message.split(": ").second;
  SmallVector<StringRef> parts;
  if (selection.match(message, &parts)) return "Cannot select: " + parts[2].str();
  if (generic.match(message, &parts)) return (parts[1] + " " + parts[4]).str();
  message = message.split(" : <MCInst").first.split(" in function '").first;
  std::string text = shortened(message.rtrim(".! "), longest);
  std::ranges::replace(text, '`', '\'');
  return text;
}

StringRef mnemonicOf(StringRef instruction) {
  // A predicate in PTX.
  if (instruction.starts_with("@")) instruction = getToken(instruction).second;
  return getToken(instruction).first;
}

StringRef deedOf(Fault::Rule rule) {
  switch (rule) {
  case Fault::Rule::OutOfBounds: return "goes out of bounds";
  case Fault::Rule::Misaligned: return "is misaligned";
  case Fault::Rule::UnmappedAddress: return "gets a wild address";
  case Fault::Rule::ReadOnlyMemory: return "writes to read-only memory";
  case Fault::Rule::WrongAddressSpace: return "gets an address of another space";
  case Fault::Rule::UnallocatedRegister: return "uses an unallocated register";
  case Fault::Rule::BadOperand: return "gets an operand that is out of range";
  case Fault::Rule::BadJump: return "jumps to no instruction";
  case Fault::Rule::BadCall: return "makes a bad call";
  case Fault::Rule::BarrierMisuse: return "misuses a barrier";
  case Fault::Rule::Deadlock: return "deadlocks";
  case Fault::Rule::Trap: return "traps";
  case Fault::Rule::DriverError: return "fails on the GPU";
  case Fault::Rule::Hazard: return "comes too soon";
  }
  llvm_unreachable("unknown rule");
}

std::string capitalized(std::string text) {
  text.front() = toUpper(text.front());
  return text;
}

class Writer {
public:
  Writer(const triage::Observation& seen, std::string subject, std::optional<Stage> stage,
         const triage::Trace::Step* departure)
      : seen(seen), target(seen.configuration.target), subject(std::move(subject)),
        stage(std::move(stage)), departure(departure) {}

  Headline write(const std::set<Backend>& backends) {
    Headline headline =
        std::visit([&](const auto& kind) { return of(kind); }, *seen.result.failure);
    std::string tags;
    for (Backend backend : backends) tags += formatv("[{0}]", nameOf(backend).upper());
    if (target.selector == Selector::GlobalISel && stage &&
        is_contained<StringRef>(
            {"irtranslator", "legalizer", "regbankselect", "instruction-select"}, stage->pass))
      tags += "[GlobalISel]";
    headline.title = tags + " " + capitalized(std::move(headline.title));
    const Configuration& configuration = seen.configuration;
    std::string options = join(configuration.compiler.options, " ");
    if (!options.empty()) options = " with " + code(options);
    if (stage && !options.empty()) headline.title += "," + options;
    headline.summary = formatv("For {0} at -O{1}{2}{3}, {4}", target.name(), int(configuration.opt),
                               configuration.passes == noPasses
                                   ? ""
                                   : " after " + code("opt -passes=" + configuration.passes),
                               options, headline.summary);
    constexpr size_t mostReads = 2;
    for (const StaleRead& read : ArrayRef(seen.result.staleReads).take_front(mostReads))
      headline.summary += " The data is stale: " + describe(read) + ".";
    return headline;
  }

private:
  /// Empty unless something shows who is guilty.
  std::string culprit() const {
    if (!stage || stage->kind == Stage::Kind::Elimination) return "";
    if (stage->kind == Stage::Kind::DagCombiner) return "the DAG combiner";
    if (stage->pass == selectionPassOf(target)) return "instruction selection";
    return stage->pass == printerPassOf(target) ? "the assembly printer" : code(stage->pass);
  }

  std::string miscompilation() const {
    if (culprit().empty()) return subject + " is miscompiled";
    // The pass that opt-bisect names may only expose the bug.
    return stage->kind == Stage::Kind::Bisected
               ? subject + " is miscompiled once " + culprit() + " runs"
               : culprit() + " miscompiles " + subject;
  }

  Headline of(const WrongValue& wrong) const {
    ElementType type = typeIn(*seen.prepared, wrong.argument, wrong.size);
    uint64_t all = maskTrailingOnes<uint64_t>(8 * sizeOf(type)), actual = wrong.actual & all;
    std::optional<uint64_t> right;
    if (const auto* exact = std::get_if<ExpectedBits>(&wrong.expected))
      right = (exact->mask & all) == all ? std::optional(exact->bits & all) : std::nullopt;
    const auto* options = std::get_if<std::vector<ExpectedFloat>>(&wrong.expected);
    if (options) right = options->front().bits;
    auto [got, wanted] = briefValues(type, actual, right.value_or(0));
    if (!right) wanted = options ? "NaN" : "";
    std::string title = miscompilation(),
                element = formatv("%{0}[{1}]", wrong.buffer, wrong.element);
    if (!seen.result.staleReads.empty())
      title += ": " + code(mnemonicOf(seen.result.staleReads.front().position.instruction)) +
               " gets stale data";
    else if (got == wanted)
      title += ": a NaN has the wrong bits";
    else if (!wanted.empty())
      title += formatv(": {0} instead of {1}", got, wanted);

    std::string summary =
        formatv("{0}: {1}{2} is {3}, and should be {4}.", miscompilation(),
                wrong.byte == 0 ? "" : formatv("from byte {0} on, ", wrong.byte).str(),
                code(element), describeValue(type, actual), describeExpected(wrong, type));
    if (departure)
      summary +=
          formatv(" The first value that comes out wrong is that of {0}, whose code ends with {1}.",
                  code(departure->source), code(departure->instruction));
    return {title, summary};
  }

  Headline of(const Fault& fault) const {
    StringRef mnemonic = mnemonicOf(fault.position.instruction);
    if (fault.rule == Fault::Rule::Hazard)
      return {formatv("the hazard {0} is left open before {1} on {2}", code(fault.hazard),
                      code(mnemonic), target.processor),
              "the code does not keep to the " + describe(fault) + "."};
    return {formatv("{0}: {1} {2}", miscompilation(),
                    mnemonic.empty() ? "the kernel" : code(mnemonic), deedOf(fault.rule)),
            formatv("{0}: {1}.", miscompilation(), describe(fault))};
  }

  Headline of(const Hang&) const {
    return {miscompilation() + ": the kernel never ends",
            formatv("{0}: the IR ends, and the emitted code does not ({1}).", miscompilation(),
                    describe(*seen.result.failure))};
  }

  Headline of(const WeakOrdering& weak) const {
    std::string rule = weak.rule;
    // Only prose gets a capital.
    if (auto [first, rest] = getToken(weak.rule); first == getToken(weak.atomic).first)
      rule = code(first) + rest.str();
    return {rule, formatv("{0}: {1} needs {2} at {3}.", rule, code(weak.atomic), weak.needed,
                          code(weak.instruction))};
  }

  Headline of(const CompilerDeath& death) const {
    constexpr std::array tools{"the compiler", "`ld.lld`", "`ptxas`", "the driver", "the emulator"};
    std::string who =
        death.tool != Tool::Llvm || culprit().empty() ? tools[size_t(death.tool)] : culprit();
    std::string gist = death.message.empty() ? death.termination.name() : gistOf(death.message);
    std::string deed = formatv("{0} crashes on {1}", who, subject);
    if (stage && stage->kind == Stage::Kind::InvalidIr)
      deed = formatv("{0} makes invalid IR of {1}", who, subject);
    else if (stage && stage->kind == Stage::Kind::InvalidMachineCode)
      deed = formatv("{0} makes invalid machine code of {1}", who, subject);
    return {deed + ": " + gist, formatv("{0}, with {1}.", deed, code(gist))};
  }

  Headline of(const CompilerHang& hang) const {
    std::string deed = formatv("{0} does not finish on {1}",
                               culprit().empty() ? "compilation" : culprit(), subject);
    return {deed, formatv("{0} within {1:f0} seconds.", deed, hang.time.count())};
  }

  Headline of(const RejectedCode& rejected) const {
    StringRef result = rejected.tool == Tool::Linker      ? "an object that does not link"
                       : rejected.tool == Tool::Ptxas     ? "PTX that ptxas rejects"
                       : target.backend == Backend::NVPTX ? "invalid PTX"
                                                          : "invalid code";
    std::string deed = formatv("{0} gives {1}", subject, result);
    return {deed + ": " + gistOf(rejected.message),
            formatv("{0}: {1}{2}.", deed, code(rejected.message),
                    rejected.position.instruction.empty()
                        ? ""
                        : ", in " + code(rejected.position.instruction))};
  }

  /// What is no finding, such as a case on which only the emulator fails.
  Headline of(const auto&) const {
    return {subject + " is not judged", describe(*seen.result.failure) + "."};
  }

  const triage::Observation& seen;
  const Target& target;
  std::string subject;
  std::optional<Stage> stage;
  const triage::Trace::Step* departure;
};

} // namespace

Headline headlineOf(const triage::Diagnosis& diagnosis) {
  return Writer(*diagnosis.reduced, subjectOf(diagnosis), diagnosis.analysis->stage,
                diagnosis.trace.departure())
      .write(diagnosis.backends);
}

Headline headlineOf(const triage::Observation& unreduced) {
  return Writer(unreduced, "an unreduced kernel", std::nullopt, nullptr)
      .write({unreduced.configuration.target.backend});
}

} // namespace lanediff::reports
