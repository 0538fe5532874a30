#include "cli/input_files.h"

#include "kernel/files.h"
#include "process/worker.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

Expected<Case> readWith(StringRef path, function_ref<Expected<Case>(StringRef contents)> parse) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  process::Worker taster([&](StringRef) { return toString(parse(*contents).takeError()); },
                         {.cpuTime = process::Seconds(120), .memoryBytes = uint64_t{8} << 30});
  process::Reply reply = taster.call("");
  if (const auto* death = std::get_if<process::Death>(&reply.outcome))
    return createStringError(path +
                             ": invalid IR: LLVM's reader died on it: " + death->describeWithLog());
  if (const auto& complaint = std::get<std::string>(reply.outcome); !complaint.empty())
    return createStringError(complaint);
  return parse(*contents);
}

} // namespace

Expected<Case> readSafely(StringRef path, StringRef kernel) {
  return readWith(path, [&](StringRef contents) { return parseCase(contents, path, kernel); });
}

Expected<Case> readLibrary(StringRef path) {
  return readWith(path, [&](StringRef contents) { return parseLibrary(contents, path); });
}

} // namespace lanediff::cli
