#include "judge/reproduction.h"

#include "compilers/commands.h"
#include "executors/listing.h"
#include "process/tool.h"

using namespace llvm;

namespace lanediff {

Reproduction reproductionOf(const PreparedCase& prepared, const Configuration& configuration,
                            const CompilerOptions& compiler, Verdict verdict,
                            const std::optional<Code>& code, StringRef file) {
  std::vector<std::string> check{"lanediff",
                                 "check",
                                 file.str(),
                                 "--target",
                                 configuration.target.name(),
                                 "--opt",
                                 itostr(int(configuration.opt))};
  if (configuration.passes != noPasses) append_values(check, "--passes", configuration.passes);
  if (compiler.outside) append_values(check, "--llvm", compiler.outside->bindir);
  for (const std::string& flag : compiler.flags) check.push_back("--mllvm=" + flag);

  // Some crashes happen only when an object is written.
  CodeGenFileType output = verdict == Verdict::WrongCode ? CodeGenFileType::AssemblyFile
                                                         : outputOf(configuration.target.backend);
  return {upstreamCommand(compiler, configuration, prepared.ir, file, output),
          process::quoteForShell(check), code ? listingOf(*code) : ""};
}

} // namespace lanediff
