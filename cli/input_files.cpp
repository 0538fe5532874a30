#include "cli/input_files.h"

#include "cli/parsers.h"
#include "formats/case_file.h"
#include "formats/files.h"
#include "process/subprocess.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

Expected<CaseFile> readWith(StringRef path,
                            function_ref<Expected<CaseFile>(StringRef contents)> parse) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  process::Subprocess taster([&](StringRef) { return toString(parse(*contents).takeError()); },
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

Expected<CaseFile> readSafely(StringRef path, StringRef kernel) {
  return readWith(path, [&](StringRef contents) { return parseCase(contents, path, kernel); });
}

Expected<std::vector<std::string>> irFilesIn(ArrayRef<std::string> paths, StringRef except) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!sys::fs::is_directory(path)) {
      addOnce(files, path);
      continue;
    }
    for (StringRef ending : {".ll", ".bc"}) {
      Expected<std::set<std::string>> found = filesUnder(path, ending);
      if (!found) return found.takeError();
      for (const std::string& file : *found)
        if (!isInside(file, except)) addOnce(files, file);
    }
  }
  return files;
}

Expected<CaseFile> readLibrary(StringRef path) {
  return readWith(path, [&](StringRef contents) { return parseLibrary(contents, path); });
}

} // namespace lanediff::cli
