#include "compilers/commands.h"

#include "compilers/ptx_features.h"
#include "process/tool.h"

using namespace llvm;

namespace lanediff {
namespace {

std::vector<std::string> targetArguments(const Target& target, StringRef ir) {
  std::vector<std::string> words{"-mtriple=" + tripleOf(target.backend).str(),
                                 "-mcpu=" + target.processor};
  if (std::string features = featuresFor(ir, target); !features.empty())
    words.push_back("-mattr=" + features);
  return words;
}

} // namespace

std::vector<std::string> optArguments(const Configuration& configuration, StringRef ir) {
  std::vector<std::string> words = targetArguments(configuration.target, ir);
  append_values(words, "-passes=" + configuration.passes, "-S");
  append_range(words, configuration.compiler.options);
  return words;
}

std::vector<std::string> llcArguments(const Configuration& configuration, StringRef ir,
                                      CodeGenFileType output) {
  std::vector<std::string> words = targetArguments(configuration.target, ir);
  words.push_back("-O" + std::to_string(int(configuration.opt)));
  if (configuration.target.selector == Selector::GlobalISel) words.emplace_back("-global-isel");
  if (output == CodeGenFileType::ObjectFile) words.emplace_back("-filetype=obj");
  append_range(words, configuration.compiler.options);
  return words;
}

std::string upstreamCommand(const Configuration& configuration, StringRef ir, StringRef file,
                            CodeGenFileType output) {
  using process::quoteForShell;
  std::string input = " " + quoteForShell({(file.starts_with("-") ? "./" : "") + file.str()});
  std::string llc = "llc " + quoteForShell(llcArguments(configuration, ir, output));
  std::string sink = output == CodeGenFileType::AssemblyFile ? " -o -" : " -o /dev/null";
  if (configuration.passes == noPasses) return llc + input + sink;
  return "opt " + quoteForShell(optArguments(configuration, ir)) + input + " | " + llc + sink;
}

} // namespace lanediff
