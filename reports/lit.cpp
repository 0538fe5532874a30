#include "reports/lit.h"

#include "compilers/commands.h"
#include "process/tool.h"
#include "reports/lit_checks.h"
#include "triage/presentation.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

std::string replaced(StringRef text, StringRef from, StringRef to) {
  return join(SmallVector<StringRef>(split(text, from)), to);
}

class Test {
public:
  Test(const triage::Observation& seen, std::string ir)
      : seen(seen), configuration(seen.configuration), ir(std::move(ir)) {}

  void verifyMachineCode() {
    configuration.compiler = configuration.compiler.with({"-verify-machineinstrs"});
  }

  /// For a failure that a tool shows by its status.
  void expectSuccess() {
    const Target& target = configuration.target;
    const auto* death = failureAs<CompilerDeath>(seen.result.failure);
    CodeGenFileType output = outputOf(target.backend);
    if (failureAs<RejectedCode>(seen.result.failure) || (death && death->tool != Tool::Llvm)) {
      heading += target.backend == Backend::NVPTX ? "; REQUIRES: ptxas\n" : "";
      run(output, " | " + consumerCommand(target));
    } else if (output == CodeGenFileType::ObjectFile || !death ||
               death->termination.kind == Termination::Kind::Exit) {
      run(output, " -o /dev/null");
    }
    check({});
  }

  void check(const LitChecks& wanted) {
    run(CodeGenFileType::AssemblyFile, " | FileCheck %s");
    checks = formatv(configuration.target.backend == Backend::NVPTX ? "; CHECK-LABEL: .entry {0}(\n"
                                                                    : "; CHECK-LABEL: {0}:\n",
                     seen.prepared->launch.kernel);
    if (!wanted.absent.empty())
      checks.insert(wanted.isBeforeKernel ? 0 : checks.size(),
                    "; CHECK-NOT: " + wanted.absent + '\n');
    if (wanted.sequence.empty()) return;
    run(CodeGenFileType::AssemblyFile, " | not FileCheck --check-prefix=WRONG %s");
    checks += ";\n; This code is wrong, and must not be emitted:\n";
    for (const auto& [text, isNext] : wanted.sequence)
      checks += formatv(
          "; WRONG{0}{1}: {2}\n", isNext ? "-NEXT" : "",
          StringRef(text).contains("[[") || StringRef(text).contains("{{") ? "{LITERAL}" : "",
          text);
  }

  std::string text(StringRef title) const {
    // Before a colon, a word in capitals could pass for a directive.
    std::string comment = title.split('\n').first.str();
    for (size_t at = 1; at < comment.size(); ++at)
      if (StringRef(":.").contains(comment[at]) && isUpper(comment[at - 1]))
        comment.insert(at++, " ");
    return formatv("{0}\n; {1}\n\n{2}{3}", heading, comment, checks, ir);
  }

private:
  void run(CodeGenFileType output, const std::string& ending) {
    auto command = [](StringRef tool, ArrayRef<std::string> words) {
      return tool.str() + " " + replaced(process::quoteForShell(words), "%", "%%");
    };
    std::string llc = command("llc", llcArguments(configuration, ir, output));
    std::string line = configuration.passes == noPasses
                           ? llc + " < %s"
                           : command("opt", optArguments(configuration, ir)) + " < %s | " + llc;
    heading += "; RUN: " + line + ending + '\n';
  }

  const triage::Observation& seen;
  Configuration configuration;
  std::string ir, heading, checks;
};

bool showsByStatus(const Result& result) {
  const auto* rejected = failureAs<RejectedCode>(result.failure);
  return result.verdict() != Verdict::WrongCode && !(rejected && rejected->tool == Tool::Emulator);
}

bool isDrivers(const Result& result) {
  return is_contained({Blame::Driver, Blame::Flaky}, result.blame);
}

} // namespace

std::string litTestOf(const triage::Diagnosis& diagnosis, StringRef title) {
  const triage::Observation& seen = *diagnosis.reduced;
  if (isDrivers(seen.result)) return "";
  Test test(seen, diagnosis.contrast.ir);
  const std::optional<Stage>& stage = diagnosis.analysis->stage;
  // A release that gets the values right may displease its verifier all the same.
  bool isUnverified = stage && stage->kind == Stage::Kind::InvalidMachineCode &&
                      seen.result.verdict() == Verdict::WrongCode &&
                      diagnosis.analysis->lastWithout.empty();
  if (isUnverified) test.verifyMachineCode();
  if (isUnverified || showsByStatus(seen.result) || diagnosis.contrast.wrong.empty())
    test.expectSuccess();
  else
    test.check(litChecksOf(diagnosis));
  return test.text(title);
}

std::string litTestOf(const triage::Observation& unreduced, StringRef title) {
  if (!showsByStatus(unreduced.result) || isDrivers(unreduced.result)) return "";
  Test test(unreduced, triage::presentedIr(*unreduced.prepared, unreduced.configuration.compiler));
  test.expectSuccess();
  return test.text(title);
}

} // namespace lanediff::reports
