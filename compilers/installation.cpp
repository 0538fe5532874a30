#include "compilers/installation.h"

#include "process/tool.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr process::Limits questionLimits{.cpuTime = process::Seconds(20)};

constexpr unsigned oldestFor(Backend backend) { return backend == Backend::NVPTX ? 16 : 19; }

process::ToolRun ask(const Installation& llvm, const std::string& triple, StringRef processor) {
  return process::runTool({llvm.tool("llc"), "-mtriple=" + triple, ("-mcpu=" + processor).str()},
                          "", questionLimits);
}

/// From LLVM 23 on, gfx942 is also amdgpu9.42-amd-amdhsa.
std::string subarchTripleOf(StringRef processor) {
  processor.consume_front("gfx");
  return formatv("amdgpu{0}.{1}-amd-amdhsa", processor.drop_back(2), processor.take_back(2));
}

/// An LLVM that was built without the backend has none of its processors, which is no error.
Error addProcessors(Installation& llvm, Backend backend, StringRef banner) {
  Triple triple = tripleOf(backend);
  process::ToolRun help = ask(llvm, triple.str(), "help");
  bool isRenamed = backend == Backend::AMDGPU && banner.contains(" amdgpu ");
  if (isRenamed && !StringRef(help.log).contains(" processor."))
    help = ask(llvm, subarchTripleOf(Target::defaultFor(backend).processor), "help");
  bool isAbsent =
      banner.contains("Registered Targets") && !isRenamed && !banner.contains(triple.getArchName());
  if (!isAbsent && !StringRef(help.log).contains(" processor."))
    return createStringError(
        llvm.tool("llc") + " does not work: " +
        (help.death ? help.death->describeWithLog() : "it lists no processor"));
  for (StringRef line : split(help.log, '\n')) {
    StringRef name = getToken(line).first;
    if (line.ends_with(" processor.")) llvm.processors.emplace(name);
    if (unsigned version = 0; name.consume_front("ptx") && !name.getAsInteger(10, version))
      llvm.newestPtx = std::max(llvm.newestPtx, version);
  }
  return Error::success();
}

/// A folder such as /usr/bin may hold the ld.lld of an older LLVM.
bool hasRecentLinker(const Installation& llvm) {
  if (!sys::fs::can_execute(llvm.tool("ld.lld"))) return false;
  process::ToolRun banner =
      process::runTool({llvm.tool("ld.lld"), "--version"}, "", questionLimits);
  unsigned major = 0;
  return !StringRef(banner.output).split("LLD ").second.consumeInteger(10, major) &&
         major >= LLVM_VERSION_MAJOR;
}

} // namespace

Expected<Installation> Installation::at(StringRef bindir) {
  SmallString<128> absolute = bindir;
  std::ignore = sys::fs::make_absolute(absolute);
  sys::path::remove_dots(absolute);
  Installation llvm{absolute.str().str()};
  for (StringRef name : {"llc", "opt"})
    if (!sys::fs::can_execute(llvm.tool(name)))
      return createStringError("there is no " + name + " in '" + bindir +
                               "'; name the folder that `llvm-config --bindir` prints");

  process::ToolRun banner = process::runTool({llvm.tool("llc"), "--version"}, "", questionLimits);
  if (banner.death)
    return createStringError(llvm.tool("llc") +
                             " --version failed: " + banner.death->describeWithLog());
  SmallVector<StringRef, 3> match;
  if (!Regex("LLVM version (([0-9]+)[^ \r\n]*)").match(banner.output, &match) ||
      match[2].getAsInteger(10, llvm.major))
    return createStringError(llvm.tool("llc") + " --version names no LLVM version");
  llvm.version = match[1];
  llvm.hasAssertions = StringRef(banner.output).contains("with assertions");
  if (llvm.major < oldestFor(Backend::NVPTX))
    return createStringError(formatv("LLVM {0} is too old; the oldest that can be tested is {1}",
                                     llvm.version, oldestFor(Backend::NVPTX)));
  for (Backend backend : allBackends)
    if (Error error = addProcessors(llvm, backend, banner.output)) return error;
  llvm.hasLinker = llvm.isNewer() && hasRecentLinker(llvm);
  return llvm;
}

std::string Installation::tripleFor(const Target& target) const {
  std::string ours = tripleOf(target.backend).str();
  if (!isNewer() || target.backend != Backend::AMDGPU) return ours;
  static std::map<std::pair<std::string, std::string>, std::string> answers;
  auto [answer, isNew] = answers.try_emplace({bindir, target.processor}, ours);
  if (!isNew) return answer->second;

  process::ToolRun run = ask(*this, ours, target.processor);
  std::string derived = subarchTripleOf(target.processor);
  if (SmallVector<StringRef, 2> advice; Regex("'(amdgpu[0-9][^' ]*)'").match(run.log, &advice))
    answer->second = advice[1];
  else if ((run.death || !run.log.empty()) && !ask(*this, derived, target.processor).death)
    answer->second = derived;
  return answer->second;
}

std::vector<Installation> Installation::findAll() {
  std::set<std::string> folders;
  for (StringRef parent : {"/usr/lib", "/usr/lib64"}) {
    std::error_code error;
    for (sys::fs::directory_iterator entry(parent, error), end; !error && entry != end;
         entry.increment(error))
      if (sys::path::filename(entry->path()).starts_with("llvm"))
        folders.insert(entry->path() + "/bin");
  }
  SmallString<128> real;
  if (ErrorOr<std::string> llc = sys::findProgramByName("llc");
      llc && !sys::fs::real_path(*llc, real))
    folders.emplace(sys::path::parent_path(real));

  std::vector<Installation> found;
  for (const std::string& folder : folders)
    if (std::optional<Installation> llvm = expectedToOptional(at(folder));
        llvm && !is_contained(map_range(found, std::mem_fn(&Installation::version)), llvm->version))
      found.push_back(std::move(*llvm));
  std::ranges::sort(found, {}, &Installation::major);
  return found;
}

Error Installation::checkTarget(const Target& target) const {
  if (major < oldestFor(target.backend))
    return createStringError(formatv("LLVM {0} is too old for {1}, which needs {2} or newer",
                                     version, target.processor, oldestFor(target.backend)));
  if (!processors.contains(target.processor))
    return createStringError(formatv("LLVM {0} does not know {1}", version, target.processor));
  return Error::success();
}

} // namespace lanediff
