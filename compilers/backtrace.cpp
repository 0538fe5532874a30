#include "compilers/backtrace.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

/// From what follows a frame's address, with a symbolizer or without.
std::string functionIn(StringRef rest) {
  std::string name;
  unsigned depth = 0;
  while (!rest.empty()) {
    if (rest.consume_front("(anonymous namespace)::")) continue;
    if (depth == 0 && (rest.front() == '(' || rest.starts_with(" +") || rest.starts_with(" /")))
      break;
    depth += rest.front() == '<';
    if (depth == 0) name += rest.front();
    depth -= depth > 0 && rest.front() == '>';
    rest = rest.drop_front();
  }
  return StringRef(name).trim().str();
}

bool isReporting(StringRef line) {
  return any_of(std::array{"libc.so", "libpthread", "PrintStackTrace", "SignalHandler",
                           "__restore_rt", " abort", "__assert", "fatal_error", "llvm_unreachable"},
                [&](StringRef part) { return line.contains(part); });
}

constexpr size_t mostReporting = 12;

const Regex& framePattern() {
  static const Regex frame("^ *#?[0-9]+ +([^ ]+ +)?0x[0-9a-f]+( .*|$)");
  return frame;
}

} // namespace

std::vector<std::string> functionsIn(StringRef log) {
  constexpr size_t most = 24;
  std::vector<std::string> functions;
  size_t depth = 0;
  for (StringRef line : split(log, '\n')) {
    SmallVector<StringRef, 3> parts;
    if (!line.contains("0x") || !framePattern().match(line.rtrim(), &parts)) continue;
    functions.push_back(functionIn(parts[2]));
    // The C library is also at the bottom of a short stack.
    if (line.contains("__libc_start") || ++depth == most) break;
    if (depth <= mostReporting && isReporting(line) && !is_contained(functions, "main"))
      functions.clear();
  }
  return functions;
}

std::string withLlvmFramesOnly(StringRef log) {
  std::string self = sys::path::filename(sys::fs::getMainExecutable(nullptr, nullptr)).str();
  SmallVector<StringRef> lines;
  size_t depth = 0, firstFrame = 0;
  for (StringRef line : split(log, '\n')) {
    SmallVector<StringRef, 3> parts;
    if (!line.contains("0x") || !framePattern().match(line.rtrim(), &parts)) {
      if (!line.starts_with("PLEASE submit") && !line.starts_with("Stack dump without"))
        lines.push_back(line);
      continue;
    }
    if (depth++ == 0) firstFrame = lines.size();
    bool isStart = line.contains("__libc_start") || functionIn(parts[2]) == "_start" ||
                   (line.contains("libc.so") && depth > mostReporting);
    if (!isStart && depth <= mostReporting && isReporting(line) &&
        none_of(drop_begin(lines, firstFrame), [](StringRef one) { return one.contains(" main"); }))
      lines.truncate(firstFrame);
    else if (!isStart && parts[1].trim() != self && parts[1].trim() != "lanediff")
      lines.push_back(line);
  }
  return join(lines, "\n");
}

} // namespace lanediff
