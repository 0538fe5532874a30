#include "judge/baseline.h"

#include "core/generalize.h"
#include "oracles/comparison.h"

using namespace llvm;

namespace lanediff {
namespace {

bool saySame(StringRef one, StringRef other) {
  return withoutNumbers(one.split('\n').first) == withoutNumbers(other.split('\n').first);
}

bool isSameFailure(const Failure& tested, const Failure& old) {
  auto isSame = makeVisitor(
      [](const WrongValue& a, const WrongValue& b) {
        return a.argument == b.argument && a.element == b.element;
      },
      [](const Fault& a, const Fault& b) { return a.rule == b.rule; },
      [](const WeakOrdering& a, const WeakOrdering& b) { return a.rule == b.rule; },
      [](const RejectedCode& a, const RejectedCode& b) { return saySame(a.message, b.message); },
      // A damaged heap ends in any signal.
      [](const CompilerDeath& a, const CompilerDeath& b) {
        return a.message.empty() ? b.message.empty() && a.pass == b.pass
                                 : saySame(a.message, b.message);
      },
      []<class A, class B>(const A&, const B&) { return std::is_same_v<A, B>; });
  return std::visit(isSame, tested, old);
}

} // namespace

Expected<BaselineRun> runBaseline(Judge& judge, const PreparedCase& prepared,
                                  const Configuration& configuration, Result& tested,
                                  const Artifacts& artifacts, JudgeRequest request) {
  using enum BaselineRun::Standing;
  BaselineRun run{configuration};
  run.configuration.compiler = judge.options.baseline->with(configuration.compiler.options);
  Artifacts old;
  request.artifacts = &old;
  if (Error error = judge.judge(prepared, run.configuration, request).moveInto(run.result))
    return createStringError("--baseline: " + toString(std::move(error)));
  run.code = std::move(old.code);
  if (!isFinding(tested.verdict())) return run;

  // Where lanediff lost track of some outputs, it has still compared the others.
  const auto* unsupported = failureAs<Unsupported>(run.result.failure);
  if (!run.result.failure) {
    run.standing = Regression;
  } else if (unsupported && unsupported->reason == Unsupported::Reason::LostTrack) {
    run.standing = Mixed;
  } else if (failureAs<WrongValue>(tested.failure) && failureAs<WrongValue>(run.result.failure) &&
             !prepared.reference.failure) {
    auto compareOf = [&](const Artifacts& of, const Elements& excused) {
      return compare(prepared.reference.expectation, of.execution->buffers, prepared.kernel(),
                     prepared.launch, excused);
    };
    Comparison rest = compareOf(artifacts, compareOf(old, {}).wrong);
    run.standing = rest.mismatch ? Mixed : Old;
    if (rest.mismatch) tested.failure = std::move(*rest.mismatch);
  } else if (isFinding(run.result.verdict())) {
    run.standing = isSameFailure(*tested.failure, *run.result.failure) ? Old : Mixed;
  } else if (!old.execution && run.code && !isFinding(run.result.verdict())) {
    // It compiles what the compiler under test does not, though nothing can run the code.
    run.standing = tested.verdict() == Verdict::WrongCode ? Undecided : Regression;
  }
  return run;
}

} // namespace lanediff
