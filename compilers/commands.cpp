#include "compilers/commands.h"

#include "compilers/ptx_features.h"
#include "compilers/toolchain.h"
#include "process/tool.h"

using namespace llvm;

namespace lanediff {
namespace {

using process::quoteForShell;

bool isNewer(const Toolchain& compiler) { return compiler.major() > LLVM_VERSION_MAJOR; }

std::vector<std::string> targetArguments(const Configuration& configuration, StringRef ir) {
  const Target& target = configuration.target;
  std::string triple = isNewer(configuration.compiler)
                           ? installationOf(configuration.compiler)->tripleFor(target)
                           : tripleOf(target.backend).str();
  std::vector<std::string> words{"-mtriple=" + triple, "-mcpu=" + target.processor};
  if (std::string features = featuresFor(ir, target); !features.empty())
    words.push_back("-mattr=" + features);
  return words;
}

/// The command with the file as its input.
std::string reading(StringRef file, const Toolchain& compiler, const std::string& command) {
  std::string path = quoteForShell({(file.starts_with("-") ? "./" : "") + file.str()});
  if (!isNewer(compiler)) return command + " " + path;
  return formatv("llvm-as-{0} < {1} | {2}", LLVM_VERSION_MAJOR, path, command);
}

} // namespace

std::vector<std::string> optArguments(const Configuration& configuration, StringRef ir) {
  std::vector<std::string> words = targetArguments(configuration, ir);
  words.push_back("-passes=" + configuration.passes);
  if (!isNewer(configuration.compiler)) words.emplace_back("-S");
  append_range(words, configuration.compiler.options);
  return words;
}

std::vector<std::string> llcArguments(const Configuration& configuration, StringRef ir,
                                      CodeGenFileType output) {
  std::vector<std::string> words = targetArguments(configuration, ir);
  words.push_back("-O" + std::to_string(int(configuration.opt)));
  if (configuration.target.selector == Selector::GlobalISel) words.emplace_back("-global-isel");
  if (output == CodeGenFileType::ObjectFile) words.emplace_back("-filetype=obj");
  append_range(words, configuration.compiler.options);
  return words;
}

std::string upstreamCommand(const Configuration& configuration, StringRef ir, StringRef file,
                            CodeGenFileType output) {
  std::string llc = "llc " + quoteForShell(llcArguments(configuration, ir, output));
  std::string sink = output == CodeGenFileType::AssemblyFile ? " -o -" : " -o /dev/null";
  if (configuration.passes == noPasses) return reading(file, configuration.compiler, llc) + sink;
  std::string opt = "opt " + quoteForShell(optArguments(configuration, ir));
  return reading(file, configuration.compiler, opt) + " | " + llc + sink;
}

std::string consumerCommand(const Target& target) {
  if (target.backend == Backend::AMDGPU)
    return "ld.lld -shared --no-undefined /dev/stdin -o /dev/null";
  // The oldest that CUDA 13 assembles for. It still reads the PTX of older ones.
  constexpr unsigned oldest = 75;
  return formatv("ptxas -c -arch={0} /dev/stdin -o /dev/null",
                 target.sm() < oldest ? "sm_" + utostr(oldest) : target.processor);
}

std::string failingCommand(const Configuration& configuration, StringRef ir, StringRef file,
                           const Failure& failure) {
  if (verdictOf(failure) == Verdict::WrongCode) return upstreamCommand(configuration, ir, file);
  const Target& target = configuration.target;
  const auto* death = std::get_if<CompilerDeath>(&failure);
  std::string limit;
  if (const auto* hang = std::get_if<CompilerHang>(&failure))
    limit = formatv("timeout {0} ", std::max(1L, std::lround(hang->time.count())));
  // Some crashes happen only when an object is written.
  std::string llc =
      limit + "llc " + quoteForShell(llcArguments(configuration, ir, outputOf(target.backend)));
  std::string sink =
      std::holds_alternative<RejectedCode>(failure) || (death && death->tool != Tool::Llvm)
          ? " -o - | " + consumerCommand(target)
          : " -o /dev/null";
  if (configuration.passes == noPasses) return reading(file, configuration.compiler, llc) + sink;
  // A pipe would hide the status of opt.
  std::string opt = limit + "opt " + quoteForShell(optArguments(configuration, ir));
  std::string between = isNewer(configuration.compiler) ? "optimized.bc" : "optimized.ll";
  return reading(file, configuration.compiler, opt) + " -o " + between + " && " + llc + " " +
         between + sink;
}

std::string upstreamOptCommand(const Configuration& configuration, StringRef ir, StringRef file) {
  std::vector<std::string> words = optArguments(configuration, ir);
  if (!is_contained(words, "-S")) words.emplace_back("-S");
  return reading(file, configuration.compiler, "opt " + quoteForShell(words));
}

} // namespace lanediff
