#include "compilers/ptxas.h"

#include "compilers/ptx_text.h"
#include "formats/code_file.h"

#include <llvm/Support/Regex.h>

#include <csignal>

using namespace llvm;

namespace lanediff {
namespace {

/// Valid PTX can ask for more than a processor, or ptxas's host, has.
bool lacksRoom(StringRef log) {
  return any_of(std::array{"uses too much", "Memory allocation failure", "Out of memory",
                           "Register allocation failed", "Insufficient registers",
                           "with max regcount of"},
                [&](StringRef complaint) { return log.contains_insensitive(complaint); });
}

/// The message of the first error, without its place.
std::optional<std::string> firstError(StringRef log) {
  SmallVector<StringRef, 3> match;
  if (!Regex("(error|fatal) *: *(.*)", Regex::Newline).match(log, &match)) return std::nullopt;
  return match[2].rtrim().str();
}

} // namespace

process::ToolRun Ptxas::assemble(StringRef ptx, const std::string& architecture) const {
  // Without -c it drops plain functions and rejects undefined ones.
  return process::runTool({path, "-c", "-arch=" + architecture, "/dev/stdin", "-o", "/dev/stdout"},
                          ptx, limits);
}

const std::optional<std::string>& Ptxas::architectureFor(const std::string& header) {
  auto [entry, isNew] = architectures.try_emplace(header);
  std::optional<Target> target = expectedToOptional(targetOf({Backend::NVPTX, header}));
  if (!isNew || !target) return entry->second;
  auto works = [&](const std::string& architecture) {
    return !assemble(header + ".visible .entry known_good() { ret; }\n", architecture).death;
  };
  if (works(target->processor)) return entry->second = target->processor;

  // It still reads PTX for the processors that it has dropped.
  std::string help = process::runTool({path, "--help"}, "", limits).output;
  unsigned oldest = UINT_MAX;
  for (StringRef rest : drop_begin(split(help, "'sm_")))
    if (unsigned sm = 0; !rest.consumeInteger(10, sm)) oldest = std::min(oldest, sm);
  if (std::string later = formatv("sm_{0}", oldest); target->sm() < oldest && works(later))
    entry->second = later;
  return entry->second;
}

std::optional<Failure> Ptxas::objectionTo(StringRef ptx) {
  using Cause = process::Death::Cause;
  const std::optional<std::string>& architecture = architectureFor(ptxHeaderOf(ptx).str());
  if (!architecture) return std::nullopt;
  std::optional<process::Death> death = assemble(ptx, *architecture).death;
  if (!death || death->cause == Cause::Deadline || death->cause == Cause::Killed ||
      lacksRoom(death->log) ||
      (death->cause == Cause::Signal && is_contained({SIGXFSZ, SIGXCPU}, death->code)))
    return std::nullopt;

  std::optional<std::string> error = firstError(death->log);
  if (death->cause == Cause::Signal || (death->code > 128 && death->code < 128 + NSIG) ||
      StringRef(error.value_or("")).contains_insensitive("internal"))
    return CompilerDeath{.tool = Tool::Ptxas,
                         .message = error.value_or(""),
                         .termination = death->termination(),
                         .log = death->log};
  if (!error) return std::nullopt;
  return RejectedCode{Tool::Ptxas, *error, {}, death->log};
}

std::vector<std::optional<Failure>> Ptxas::objectionsTo(ArrayRef<std::string> modules) {
  std::map<StringRef, std::vector<size_t>> byHeader;
  for (auto [index, ptx] : enumerate(modules)) byHeader[ptxHeaderOf(ptx)].push_back(index);

  std::vector<std::optional<Failure>> objections(modules.size());
  for (const auto& [header, members] : byHeader) {
    const std::optional<std::string>& architecture = architectureFor(header.str());
    if (!architecture) continue;
    std::string joined = header.str();
    for (size_t index : members) appendModule(joined, modules[index], index);
    if (members.size() == 1 || assemble(joined, *architecture).death)
      for (size_t index : members) objections[index] = objectionTo(modules[index]);
  }
  return objections;
}

std::optional<std::string> Ptxas::cubinOf(StringRef ptx, StringRef processor) const {
  process::ToolRun run = process::runTool(
      {path, ("-arch=" + processor).str(), "/dev/stdin", "-o", "/dev/stdout"}, ptx, limits);
  if (run.death || run.output.empty()) return std::nullopt;
  return std::move(run.output);
}

bool Ptxas::reads(StringRef ptx) { return architectureFor(ptxHeaderOf(ptx).str()).has_value(); }

Expected<std::string> Ptxas::release() const {
  process::ToolRun run = process::runTool({path, "--version"}, "", limits);
  if (run.death) return createStringError("it does not run: " + run.death->describeWithLog());
  return StringRef(run.output).split("release ").second.split(',').first.str();
}

} // namespace lanediff
