// lanediff reduce: makes a failing case small.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "kernel/files.h"
#include "triage/bisect.h"
#include "triage/opcodes.h"
#include "triage/reduction.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Reduce : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags({{"-o", "OUT.ll", "Where the result goes", text(output), Flag::Arity::Required}});
  }

private:
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    triage::Examiner examiner(judge);
    triage::Specimen specimen(*item.subject.module, item.subject.launch);
    triage::Observation seen = examiner.examine(specimen, item.configuration);
    if (!isFinding(seen.judgement.verdict)) return ExitStatus::Success;
    triage::Failure result = triage::reduce(examiner, {std::move(specimen), item.configuration, std::move(seen)});
    outs() << examiner.compilations << " | " << result.seen.symptom.cause << " | " << triage::guiltyPass(examiner, result.specimen, item.configuration, result.seen.symptom) << " | " << join(triage::operationsIn(result.seen.judgement.opcodes), " ") << "\n";
    if (Error error = writeFile(output, triage::present(result))) return error;
    return ExitStatus::Success;
  }

  std::string output;
};

} // namespace

std::unique_ptr<Command> reduceCommand() { return std::make_unique<Reduce>(); }

} // namespace lanediff::cli
