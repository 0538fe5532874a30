// Reads the command line and runs one command.
#include "cli/command.h"
#include "cli/git_bisect.h"
#include "process/interrupts.h"

#include <CLI/CLI.hpp>
#include <llvm/Config/llvm-config.h>

using namespace lanediff::cli;

namespace {

void declare(CLI::App& app, const Flag& flag) {
  if (bool* const* on = std::get_if<bool*>(&flag.target)) {
    app.add_flag(flag.name.str(), **on, flag.help.str());
    return;
  }
  CLI::callback_t parse = [name = flag.name.str(),
                           parser = std::get<Parser>(flag.target)](const CLI::results_t& words) {
    for (const std::string& word : words)
      if (llvm::Error error = parser(word))
        throw CLI::ValidationError(name, toString(std::move(error)));
    return true;
  };
  CLI::Option* option = app.add_option(flag.name.str(), parse, flag.help.str());
  option->type_name(flag.value.str());
  switch (flag.arity) {
  case Flag::Arity::One: break;
  case Flag::Arity::Required: option->required(); break;
  case Flag::Arity::CommaSeparated: option->delimiter(',')->take_all(); break;
  case Flag::Arity::Repeatable: option->take_all(); break;
  case Flag::Arity::Many: option->required()->expected(1, -1)->allow_extra_args(); break;
  }
}

ExitStatus run(int argc, char** argv) {
  struct Entry {
    const char *name, *summary;
    std::unique_ptr<Command> command;
  };
  std::array entries{
      Entry{"fuzz", "Run a campaign of generated kernels", fuzzCommand()},
      Entry{"check", "Compile and run IR files, and compare with the reference", checkCommand()},
      Entry{"gen", "Write generated kernels", genCommand()},
      Entry{"features", "List the features that kernels are generated from", featuresCommand()},
      Entry{"exec", "Run PTX or an AMDGPU code object", execCommand()},
      Entry{"reduce", "Make a failing case small", reduceCommand()},
      Entry{"triage", "Make a campaign folder of failing files", triageCommand()},
      Entry{"regress", "Check a corpus against its recorded verdicts", regressCommand()},
      Entry{"add", "Add a finding or a case to a corpus", addCommand()},
      Entry{"catalog", "List the bugs of a corpus", catalogCommand()},
      Entry{"report", "Merge campaigns, and write their pages", reportCommand()},
      Entry{"minimize", "Thin out the inputs of a guided campaign", minimizeCommand()},
      Entry{"doctor", "Show what lanediff found on this machine", doctorCommand()},
      Entry{"shim", "Validate a library of NVVM intrinsics for AMDGPU", shimCommand()},
      Entry{"record", "Keep what a GPU returns for IR files", recordCommand()},
      Entry{"replay", "Run recordings on the emulators, and compare", replayCommand()},
      Entry{"probe", "Hold the emulators' instructions against a GPU", probeCommand()},
      Entry{"export", "Write a case as a lit test, or as a program for a GPU", exportCommand()},
  };

  CLI::App app("A differential fuzzer for LLVM's GPU backends", "lanediff");
  app.set_version_flag("--version", "lanediff " LANEDIFF_VERSION " (LLVM " LLVM_VERSION_STRING ")");
  app.require_subcommand(0, 1);
  for (const Entry& entry : entries) {
    CLI::App* subcommand = app.add_subcommand(entry.name, entry.summary);
    for (const Flag& flag : entry.command->flags()) declare(*subcommand, flag);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::Success;
  }

  for (const Entry& entry : entries)
    if (app.got_subcommand(entry.name)) {
      llvm::Expected<ExitStatus> status = entry.command->run();
      return status ? *status : complain(status.takeError());
    }
  llvm::errs() << app.help();
  return ExitStatus::BadInput;
}

} // namespace

int main(int argc, char** argv) {
  // Before the flags are parsed, since a compiler that is not built is an error in one of them.
  bool bisects = llvm::is_contained(llvm::ArrayRef(argv, argc), gitBisectFlag);
  auto codeOf = [&](ExitStatus status) { return bisects ? gitBisectCodeOf(status) : int(status); };
  lanediff::process::catchFatalSignals(codeOf(ExitStatus::BadInput));
  try {
    ExitStatus status = run(argc, argv);
    llvm::outs().flush();
    std::error_code unwritten = llvm::outs().error();
    llvm::outs().clear_error();
    return codeOf(unwritten ? complain(llvm::createFileError("standard output", unwritten))
                            : status);
  } catch (const std::exception& error) {
    return codeOf(complain(llvm::createStringError(llvm::Twine(error.what()))));
  }
}
