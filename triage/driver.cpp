#include "triage/driver.h"

#include "formats/case_file.h"
#include "triage/identity/opcodes.h"
#include "triage/identity/shape.h"
#include "triage/locate/bisect.h"
#include "triage/report_data.h"
#include "triage/size.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// All that takes no further compilation.
Signature sketch(const Case& testCase, const Observation& seen) {
  Signature signature = signatureOf(seen.symptom, seen.prepared->target);
  Shape shape = shapeOf(testCase);
  signature.shape = std::move(shape.parts);
  signature.operations = sizeOf(testCase).operations;
  if (seen.symptom.verdict == Verdict::WrongCode && shape.isArithmetic)
    signature.specialOpcodes = specialOpcodesIn(seen.judgement.opcodes);
  signature.isWide = shape.isWide && !signature.specialOpcodes.empty();
  signature.isApproximate = seen.symptom.isWrongValue() && seen.execution.approximate &&
                            isApproximate(*seen.prepared, *seen.code);
  for (const Function& function : *testCase.module)
    for (const Instruction& instruction : instructions(function))
      if (instruction.hasPoisonGeneratingFlags())
        signature.flagged.insert(isa<GetElementPtrInst>(instruction) ? "addresses" : "numbers");
  return signature;
}

/// A kernel that is large, or much larger than a known bug's, may hold a smaller bug of the same
/// operations.
bool repeats(const Case& testCase, const Observation& seen, const Signature& known) {
  constexpr unsigned slack = 3, mostOperations = 30;
  return known.operations <= mostOperations && known.shape == shapeOf(testCase).parts &&
         sizeOf(testCase).operations <= known.operations + slack &&
         isSameBug(sketch(testCase, seen), known);
}

std::vector<Configuration> neighboursOf(const Configuration& configuration) {
  std::vector<Configuration> neighbours;
  for (int level = 0; level <= 3; ++level)
    if (CodeGenOptLevel(level) != configuration.opt)
      neighbours.emplace_back(configuration).opt = CodeGenOptLevel(level);
  if (configuration.passes != noPasses) neighbours.emplace_back(configuration).passes = noPasses;

  const Target& target = configuration.target;
  if (target.backend == Backend::AMDGPU)
    neighbours.emplace_back(configuration).target.selector =
        target.selector == Selector::GlobalISel ? Selector::SelectionDAG : Selector::GlobalISel;
  for (StringRef processor : {"sm_80", "sm_90", "gfx942", "gfx950", "gfx1100"})
    if (processor != target.processor && processor.front() == target.processor.front())
      neighbours.emplace_back(configuration).target.processor = processor;
  return neighbours;
}

std::vector<Retrial> retry(Reproducer& reproducer, const FailingCase& failure) {
  std::vector<Retrial> retrials;
  auto tryOn = [&](Reproducer& other, const Configuration& configuration) {
    const CompilerOptions& compiler = other.judge.options.compiler;
    if (compiler.hasTarget(configuration.target))
      retrials.push_back({compiler.llvmVersion(), configuration,
                          other.attempt(failure.testCase, configuration).judgement.verdict});
  };
  for (const Configuration& neighbour : neighboursOf(failure.configuration))
    tryOn(reproducer, neighbour);
  for (const CompilerOptions& compiler : otherCompilers(reproducer.options().compiler)) {
    JudgeOptions options = reproducer.options();
    options.compiler = compiler;
    Judge judge(options);
    Reproducer other(judge);
    tryOn(other, failure.configuration);
    reproducer.judge.costs += judge.costs;
  }
  return retrials;
}

} // namespace

std::vector<CompilerOptions> otherCompilers(const CompilerOptions& tested) {
  static const std::vector<Installation> installed = Installation::findAll();
  std::vector<CompilerOptions> others;
  std::set<std::string> versions{tested.llvmVersion()};
  auto offer = [&](std::optional<Installation> installation) {
    CompilerOptions other = tested;
    other.outside = std::move(installation);
    if (versions.insert(other.llvmVersion()).second) others.push_back(std::move(other));
  };
  offer(std::nullopt);
  for (const Installation& installation : installed) offer(installation);
  return others;
}

Signature signatureOf(Reproducer& reproducer, const FailingCase& failure) {
  const auto& [testCase, configuration, seen] = failure;
  Signature signature = sketch(testCase, seen);
  signature.pass = guiltyPass(reproducer, testCase, configuration, seen.symptom);
  if (signature.selector == Selector::GlobalISel) {
    Configuration usual = configuration;
    usual.target.selector = Selector::SelectionDAG;
    if (reproducer.attempt(testCase, usual).symptom == seen.symptom)
      signature.selector = Selector::SelectionDAG;
  }
  return signature;
}

Finding analyze(Reproducer& reproducer, const FailingCase& failure, Signature signature) {
  Finding finding =
      findingOf(failure.seen.judgement, failure.configuration, reproducer.judge.options.compiler);
  finding.identifyBy(signature.describe());
  finding.signature = std::move(signature);
  finding.analysis = {unsigned(sizeOf(failure.testCase).instructions)};
  finding.analysis->elsewhere = retry(reproducer, failure);
  if (finding.evidence == Evidence::Emulated &&
      any_of(finding.analysis->elsewhere,
             [](const Retrial& other) { return other.verdict == Verdict::Pass; }))
    finding.evidence = Evidence::Corroborated;
  return finding;
}

Expected<Diagnosis> diagnose(Judge& judge, const CaseFile& input,
                             const Configuration& configuration, ArrayRef<Signature> seen,
                             Depth depth, const std::function<bool()>& shouldStop) {
  Reproducer reproducer(judge);
  Diagnosis diagnosis;
  auto done = [&]() -> Expected<Diagnosis> {
    if (Error error = reproducer.takeBreakdown()) return error;
    return std::move(diagnosis);
  };

  Case testCase(*input.module, *input.launch);
  Observation first = reproducer.attempt(testCase, configuration);
  if (!isFinding(first.judgement.verdict)) return done();
  FailingCase failure{
      {*first.prepared->module, first.prepared->launch}, configuration, std::move(first)};
  if (failure.seen.isHang()) reproducer.hurry();
  if (std::optional<FailingCase> plain = withoutMiddleEnd(reproducer, failure))
    failure = std::move(*plain);

  // Two passes can break the same shape, so a bug that has a guilty pass is held to it.
  std::optional<std::string> pass;
  auto recognize = [&](const Case& smaller, const Observation& now) {
    for (const Signature& known : seen) {
      if (!repeats(smaller, now, known)) continue;
      if (!pass && !known.pass.empty())
        pass = guiltyPass(reproducer, smaller, failure.configuration, now.symptom);
      Signature signature = sketch(smaller, now);
      signature.pass = pass.value_or("");
      if (isSameBug(signature, known)) diagnosis.signature = std::move(signature);
    }
  };
  FailingCase reduced =
      reduce(reproducer, failure, {[&] { return diagnosis.signature || shouldStop(); }, recognize});
  if (diagnosis.signature || !isFinding(reduced.seen.judgement.verdict)) return done();

  diagnosis.signature = signatureOf(reproducer, reduced);
  if (depth == Depth::Signature ||
      any_of(seen, [&](const Signature& known) { return isSameBug(*diagnosis.signature, known); }))
    return done();
  const CompilerOptions& compiler = judge.options.compiler;
  diagnosis.finding = analyze(reproducer, reduced, *diagnosis.signature);
  diagnosis.original = caseText(*failure.seen.prepared, compiler);
  diagnosis.reduced = reportDataOf(reduced.seen, reduced.configuration, compiler,
                                   presentedText(reduced.seen, compiler), "reduced.ll");
  return done();
}

} // namespace lanediff::triage
