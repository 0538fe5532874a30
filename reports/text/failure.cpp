#include "reports/text/failure.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

std::string quote(const Position& position) {
  std::string text = "`" + position.instruction + "`";
  if (position.line) text += formatv(" (line {0})", *position.line);
  if (position.offset) text += formatv(" at {0:x}", *position.offset);
  return text;
}

std::string placed(std::string text, const Position& position) {
  bool isEmitted = position.line || position.offset;
  if (!position.instruction.empty())
    text += (position.offset ? ": " : isEmitted ? ", in " : ", at ") + quote(position);
  else if (position.line)
    text += formatv(" (line {0})", *position.line);
  if (position.thread) text += (isEmitted ? ", " : ", in ") + position.thread->name();
  return text;
}

std::string hex(uint64_t bits, unsigned size) {
  return "0x" +
         utohexstr(bits & maskTrailingOnes<uint64_t>(8 * size), /*LowerCase=*/true, 2 * size);
}

std::string textOf(const ExpectedBits& expected, unsigned size) {
  bool isWhole = countr_one(expected.mask) >= int(8 * size);
  return hex(expected.bits, size) + (isWhole ? "" : " under the mask " + hex(expected.mask, size));
}

std::string textOf(const std::vector<ExpectedFloat>& options, unsigned /*size*/) {
  return describe(options);
}

std::string textOf(const ExpectedOfAtomics& expected, unsigned /*size*/) {
  switch (expected.rule) {
  case ExpectedOfAtomics::Rule::SameAsCopy:
    return formatv("{0:x}, as in another copy of the same value", expected.bits);
  case ExpectedOfAtomics::Rule::SerialOrder:
    return formatv("a value that a serial order of the {0} atomics on its location explains, "
                   "starting from {1:x}",
                   expected.operations, expected.bits);
  case ExpectedOfAtomics::Rule::InitialOrWritten:
    return "the initial value of its location, or one that an atomic writes there";
  case ExpectedOfAtomics::Rule::Permutation:
    return formatv("the buffer to hold the reference's values in some order, and it lacks {0:x}",
                   expected.bits);
  }
  llvm_unreachable("unknown rule");
}

std::string textOf(const WrongValue& wrong) {
  if (const auto* exact = std::get_if<ExpectedBits>(&wrong.expected); exact && wrong.buffer.empty())
    return formatv("buffer {0}, element {1}: expected {2:x}, got {3:x}", wrong.argument,
                   wrong.element, exact->bits, wrong.actual);
  std::string text = formatv("%{0}[{1}]", wrong.buffer, wrong.element);
  if (wrong.byte != 0) text += formatv(" byte {0}", wrong.byte);
  text += formatv(
      ", written by {0}: expected {1}, got {2}", wrong.writer ? wrong.writer->name() : "no thread",
      std::visit([&](const auto& value) { return textOf(value, wrong.size); }, wrong.expected),
      hex(wrong.actual, wrong.size));
  if (wrong.otherElements > 0)
    text += formatv("; {0} more element{1}", wrong.otherElements,
                    wrong.otherElements == 1 ? " differs" : "s differ");
  return text;
}

std::string textOf(const Fault& fault) { return placed(fault.what, fault.position); }

std::string textOf(const Hang& hang) {
  if (const auto* steps = std::get_if<uint64_t>(&hang.limit))
    return formatv("still running after {0} steps", *steps);
  return formatv("the kernel is still running after {0} s", std::get<1>(hang.limit).count());
}

std::string textOf(const WeakOrdering& weak) {
  return formatv("{0}; `{1}` needs {2} at `{3}`", weak.rule, weak.atomic, weak.needed,
                 weak.instruction);
}

constexpr StringLiteral driverDied = "the driver did not survive loading the code: ";

std::string textOf(const CompilerDeath& death) {
  if (death.tool == Tool::Driver)
    return driverDied.str() + death.termination.name() +
           (death.message.empty() ? "" : ", after \"" + death.message + '"');
  std::string text = death.tool == Tool::Ptxas ? "ptxas died: " : "";
  text += death.message.empty() ? death.termination.name() : death.message;
  return death.pass.empty() ? text : text + " (in pass '" + death.pass + "')";
}

std::string textOf(const CompilerHang& hang) {
  if (hang.tool == Tool::Driver) return driverDied.str() + "no answer in time";
  if (hang.isCutShort)
    return formatv("not finished after {0:f0} seconds, when the campaign's time was up",
                   hang.time.count());
  return formatv("not finished after {0} CPU seconds", hang.time.count());
}

std::string textOf(const RejectedCode& rejected) {
  return placed((rejected.tool == Tool::Ptxas ? "ptxas: " : "") + rejected.message,
                rejected.position);
}

std::string textOf(const Undefined& undefined) {
  return placed(undefined.what, undefined.position);
}

std::string textOf(const Unsupported& unsupported) {
  using enum Unsupported::Reason;
  std::string text = placed(unsupported.what, unsupported.position);
  switch (unsupported.reason) {
  case LostTrack: return "the reference lost track of bits that are written: " + text;
  case Limit: return "past a limit: " + text;
  case Orderings: return "orderings: " + text;
  case EmulatorDisagrees:
    return "a bug in lanediff's emulator: the card passes, and the emulator says: " + text;
  case NeedsPtxas: return "only ptxas can tell whether this is fixed";
  case Killed: return text + " was killed from outside";
  default: return text;
  }
}

} // namespace

std::string describe(const Failure& failure) {
  return std::visit([](const auto& kind) { return textOf(kind); }, failure);
}

std::string describe(const std::vector<ExpectedFloat>& options) {
  auto option = [](const ExpectedFloat& one) {
    std::string text = one.bits ? formatv("{0:x}", *one.bits).str() : "a NaN";
    if (one.tolerance != 0) text += formatv(" within {0:f1} ULPs", one.tolerance);
    return text;
  };
  return join(map_range(options, option), " or ");
}

std::string describe(const ExpectedOfAtomics& expected) { return textOf(expected, 0); }

std::string describe(const StaleRead& read) {
  using enum StaleRead::Cause;
  std::string reader = quote(read.position);
  switch (read.cause) {
  case ReadBeforeWait:
  case OverwriteBeforeWait:
    return formatv("{0} {1} the destination of {2} before an s_waitcnt covers it", reader,
                   read.cause == ReadBeforeWait ? "reads" : "overwrites", quote(read.source));
  case UnpublishedStore:
    return formatv("{0} does not see another wave's {1}: an LDS write needs an s_waitcnt before "
                   "a barrier or a release",
                   reader, quote(read.source));
  case AsyncCopyPending:
    return formatv("{0} read bytes of {1} that a cp.async writes, before the wait that covers it",
                   reader, read.region);
  case ReadOnlyCache:
    return formatv("{0} read bytes of {1} that the launch writes; the read-only cache is not "
                   "coherent with writes",
                   reader, read.region);
  case ScalarCache:
    return formatv("{0} reads bytes of {1} that the launch has written: a scalar load does not see "
                   "vector stores",
                   reader, read.region);
  default:
    return formatv("{0} does not see {1}: {2}", reader, quote(read.source), ruleOf(read.cause));
  }
}

StringRef ruleOf(StaleRead::Cause cause) {
  using enum StaleRead::Cause;
  switch (cause) {
  case NotOrdered: return "no release and acquire put the store before the load";
  case ScopeTooNarrow: return "the scope of one does not hold the thread of the other";
  case StoreNotAwaited: return "the store is not waited for before the release";
  case NotWrittenBack: return "the store is not written back from the L2 cache";
  case WriteBackNotAwaited: return "the write-back of the L2 cache is not waited for";
  case NotInvalidated: return "the load uses a cache that no acquire has invalidated since";
  default: return "";
  }
}

std::string logOf(const std::optional<Failure>& failure) {
  if (const auto* death = failureAs<CompilerDeath>(failure)) return death->log;
  if (const auto* rejected = failureAs<RejectedCode>(failure)) return rejected->log;
  if (const auto* unsupported = failureAs<Unsupported>(failure)) return unsupported->log;
  return "";
}

} // namespace lanediff::reports
