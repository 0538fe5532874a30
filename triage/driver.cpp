#include "triage/driver.h"

#include "triage/identity/sketch.h"
#include "triage/locate/bisect.h"
#include "triage/locate/elsewhere.h"
#include "triage/locate/stage.h"
#include "triage/presentation.h"
#include "triage/size.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

Signature signatureOf(Reproducer& reproducer, const Observation& reduced) {
  Signature signature = sketch(reduced);
  signature.pass = guiltyPass(reproducer, reduced);
  if (signature.selector == Selector::GlobalISel) {
    Configuration usual = reduced.configuration;
    usual.target.selector = Selector::SelectionDAG;
    if (reproducer.retry(reduced, usual).symptom() == reduced.symptom())
      signature.selector = Selector::SelectionDAG;
  }
  return signature;
}

Observation reproduce(Reproducer& reproducer, const Case& input, const Configuration& configuration,
                      bool isByPtxas) {
  reproducer.asksPtxas = isByPtxas;
  Observation seen = reproducer.attempt(input, configuration);
  if (seen.fails() || isByPtxas || !seen.artifacts.code || !reproducer.judge.options.ptxas)
    return seen;
  reproducer.asksPtxas = true;
  return reproducer.retry(seen, configuration);
}

Diagnosis diagnose(Reproducer& reproducer, const Case& input, const Configuration& configuration,
                   const Options& options) {
  Diagnosis diagnosis{reproduce(reproducer, input, configuration, options.isByPtxas)};
  if (!diagnosis.original.fails()) return diagnosis;
  if (diagnosis.original.isHang()) reproducer.hurry();
  if (options.mayDropPipeline)
    if (std::optional<Observation> plain = withoutMiddleEnd(reproducer, diagnosis.original))
      diagnosis.original = std::move(*plain);
  options.started(diagnosis.original);

  // Two passes can break the same shape, so a bug that has a guilty pass is held to it.
  std::optional<std::string> pass;
  auto recognize = [&](const Observation& smaller) {
    options.control.improved(smaller);
    if (options.seen.empty()) return;
    Signature sketched = sketch(smaller);
    for (const Signature& known : options.seen) {
      if (!resembles(sketched, known)) continue;
      if (!pass && !known.pass.empty()) pass = guiltyPass(reproducer, smaller);
      Signature signature = sketched;
      signature.pass = pass.value_or("");
      if (isSameBug(signature, known)) diagnosis.signature = std::move(signature);
    }
  };
  Observation reduced =
      reduce(reproducer, diagnosis.original,
             {[&] { return diagnosis.signature || options.control.shouldStop(); }, recognize});
  diagnosis.compilations = reproducer.compilations;
  if (diagnosis.signature || !reduced.fails()) return diagnosis;
  diagnosis.reduced = reduced;
  if (options.isCancelled()) return diagnosis;

  diagnosis.signature = signatureOf(reproducer, reduced);
  auto isSame = [&](const Signature& known) { return isSameBug(*diagnosis.signature, known); };
  if (options.depth == Depth::Analysis && none_of(options.seen, isSame))
    diagnosis.analysis = {unsigned(sizeOf(reduced.toCase()).instructions),
                          tryElsewhere(reproducer, reduced),
                          guiltyStage(reproducer, reduced, diagnosis.signature->pass)};
  if (diagnosis.analysis && failureAs<WrongValue>(reduced.result.failure))
    diagnosis.trace = traceOf(reproducer.judge, reduced, presentedText(reduced, {}));
  return diagnosis;
}

} // namespace

Expected<Diagnosis> diagnose(Judge& judge, const Case& input, const Configuration& configuration,
                             const Options& options) {
  Reproducer reproducer(judge);
  Diagnosis diagnosis = diagnose(reproducer, input, configuration, options);
  if (Error error = reproducer.takeBreakdown()) return error;
  return diagnosis;
}

} // namespace lanediff::triage
