#include "compilers/crash_log.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <csignal>

using namespace llvm;

namespace lanediff {
namespace {

/// A dump of the whole function may come before the complaint and the backtrace.
std::string shorten(StringRef log) {
  constexpr size_t head = 8 << 10, tail = 56 << 10;
  if (log.size() <= head + tail) return log.str();
  return (log.take_front(head) + "\n[...]\n" + log.take_back(tail)).str();
}

/// Valid IR can ask for more memory than the processor has, and a tool for more than its host
/// allows.
std::optional<Unsupported> limitIn(const CompilerDeath& death) {
  static const Regex complaint("(local memory|stack frame size) (\\([0-9]+\\) )?exceeds limit.*|"
                               "IO failure on output stream.*");
  if (SmallVector<StringRef> match; complaint.match(death.message, &match))
    return Unsupported{Unsupported::Reason::Limit, match[0].str(), {}, death.log};
  // A shell passes a signal on as a status.
  constexpr int signalled = 128;
  for (int number : {SIGXFSZ, SIGXCPU})
    if (Termination signal{Termination::Kind::Signal, number};
        death.termination == signal || death.termination == Termination{.code = signalled + number})
      return Unsupported{
          Unsupported::Reason::Limit, "the compiler got " + signal.name(), {}, death.log};
  return std::nullopt;
}

Failure unlessLimit(CompilerDeath death) {
  if (std::optional<Unsupported> limit = limitIn(death)) return *limit;
  return death;
}

/// Without assertions, LLVM names the nodes of a DAG by their addresses, which differ in each run.
std::string withNumberedNodes(std::string message) {
  static const Regex node("0x[0-9a-f]{8,}");
  SmallVector<StringRef, 1> match;
  for (unsigned number = 0; node.match(message, &match); ++number) {
    std::string address = match.front().str();
    for (size_t at = 0; (at = message.find(address, at)) != std::string::npos;)
      message.replace(at, address.size(), "t" + utostr(number));
  }
  return message;
}

CompilerDeath readDeath(const process::Death& death) {
  std::string cause;
  StringRef pass;
  for (StringRef line : split(death.log, '\n')) {
    if (process::isWarning(line)) continue;
    for (StringRef marker : {"Assertion `", "Assertion failed", "Bad machine code: ",
                             "LLVM ERROR: ", "UNREACHABLE executed", "error: "})
      if (size_t at = line.find(marker); cause.empty() && at != StringRef::npos)
        cause = line.substr(at).rtrim("* \r");
    // The innermost pass is listed last. The two pass managers quote differently.
    if (StringRef rest = line.split("Running pass ").second; !rest.empty())
      pass = rest.drop_front().split(rest.front()).first;
  }

  if (StringRef(cause).starts_with("LLVM ERROR: Cannot select: ")) cause = withNumberedNodes(cause);
  // The IR verifier's complaint comes first; its fatal error is the same for all of them.
  if (StringRef(cause).starts_with("LLVM ERROR: Broken "))
    cause = StringRef(cause).split(", ").first.str() + ": " +
            process::firstComplaintIn(death.log).str();
  return {Tool::Llvm,        cause, death.termination(), pass.str(), framesIn(death.log),
          shorten(death.log)};
}

} // namespace

/// Loading moves code by whole pages, so the last three digits of an address are the same in every
/// process.
std::vector<std::string> framesIn(StringRef log) {
  constexpr size_t mostReporting = 10, kept = 3;
  constexpr uint64_t page = 0x1000;
  static const Regex frame("^ *#?[0-9]+ +([^ ]+ +)?0x([0-9a-f]+)( |$)");
  SmallVector<StringRef> parts;
  std::vector<std::string> addresses;
  size_t depth = 0;
  uint64_t address = 0, reporter = 0;
  for (StringRef line : split(log, '\n')) {
    if (!line.contains("0x") || !frame.match(line, &parts) || !to_integer(parts[2], address, 16))
      continue;
    addresses.emplace_back(parts[2].take_back(3));
    if (line.contains("fatal_error")) reporter = address;
    // Its wrappers have no names, and lie next to it.
    if (++depth <= mostReporting &&
        (line.contains("libc.so") || AbsoluteDifference(address, reporter) < page))
      addresses.clear();
    if (depth > mostReporting && addresses.size() >= kept) break;
  }
  addresses.resize(std::min(addresses.size(), kept));
  return addresses;
}

std::vector<std::string> extractOptionalPasses(std::string& log) {
  std::vector<std::string> passes;
  SmallVector<StringRef> others;
  for (StringRef line : split(log, '\n')) {
    if (line.starts_with("BISECT: "))
      passes.emplace_back(line.split(") ").second.rsplit(" on ").first);
    else
      others.push_back(line);
  }
  log = join(others, "\n");
  return passes;
}

Failure failureAfter(const process::Death& death, const process::Limits& limits) {
  switch (death.cause) {
  case process::Death::Cause::Deadline: return CompilerHang{.time = *limits.cpuTime};
  case process::Death::Cause::CutShort:
    return CompilerHang{.time = *limits.patience, .isCutShort = true};
  case process::Death::Cause::Killed:
    return Unsupported{Unsupported::Reason::Killed, "the compiler"};
  default: return unlessLimit(readDeath(death));
  }
}

Failure failureAfterErrors(const std::string& log) {
  return unlessLimit({.message = StringRef(log).split('\n').first.str(), .log = log});
}

} // namespace lanediff
