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

std::string upstreamOptCommand(const Configuration& configuration, StringRef ir, StringRef file) {
  std::vector<std::string> words = optArguments(configuration, ir);
  if (!is_contained(words, "-S")) words.emplace_back("-S");
  return reading(file, configuration.compiler, "opt " + quoteForShell(words));
}

} // namespace lanediff
