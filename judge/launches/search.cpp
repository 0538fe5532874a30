#include "judge/launches/search.h"

#include "core/binding.h"
#include "core/inferred_launch.h"
#include "generators/launches.h"

using namespace llvm;

namespace lanediff {
namespace {

constexpr unsigned usualCount = 256;
/// The reference's, for all launches but the first, if their count is not given.
constexpr uint64_t usualSteps = uint64_t{1} << 22;
/// So many in a row that cannot be judged end the search.
constexpr unsigned mostFruitless = 64;

class Search {
public:
  Search(Judge& judge, PreparedCase prepared, Code code)
      : judge(judge), prepared(std::move(prepared)), code(std::move(code)),
        launches(this->prepared.kernel()), chosen{this->prepared.launch}, base(chosen.launch) {}

  Expected<ChosenLaunch> run(std::optional<unsigned> count) {
    uint64_t steps = 0;
    for (unsigned index = 0, fruitless = 0;
         chosen.tried < count.value_or(usualCount) && fruitless < mostFruitless &&
         (count || steps < usualSteps) && !isFinding(best);
         ++index) {
      Expected<Verdict> verdict =
          attempt(index == 0 ? base : draw(index),
                  std::min(judge.options.maxSteps, index == 0 ? 4 * usualSteps : mostSteps));
      if (!verdict) return verdict.takeError();
      fruitless = *verdict == Verdict::Pass ? 0 : fruitless + 1;
      steps += index == 0 ? 0 : prepared.reference.steps;
    }
    return std::move(chosen);
  }

private:
  Launch draw(unsigned index) const {
    Random random(/*seed=*/0, index);
    bool keepsThreads = best == Verdict::Pass && random.below(3) != 0;
    return launches.withOtherValues(keepsThreads ? base : launches.withOtherThreads(base, random),
                                    random);
  }

  Expected<Verdict> attempt(Launch launch, uint64_t maxSteps) {
    std::optional<reference::Interpretation> run =
        generators::interpretGrowing(prepared.kernel(), launch, maxSteps);
    if (!run) return Verdict::Undefined;
    prepared.reference = std::move(*run);
    if (prepared.reference.failure) {
      // What the reference lacks says more than that the values were a bad guess.
      if (best == Verdict::Undefined && failureAs<Unsupported>(prepared.reference.failure))
        note(Verdict::Unsupported, launch);
      return Verdict::Undefined;
    }
    prepared.launch = launch;
    prepared.dispatch = cantFail(bind(launch, prepared.kernel()));
    prepared.thorough.reset();
    Expected<Result> result =
        judge.run(prepared, code, {.skipsPtxas = true, .cardUse = CardUse::Never});
    if (!result) return result.takeError();
    ++chosen.tried;
    mostSteps = std::max(mostSteps, 4 * prepared.reference.steps);
    Verdict verdict = result->verdict();
    // A launch that has nothing to show is a last resort.
    bool shows = verdict == Verdict::Pass && result->comparedBits > 0;
    if (isFinding(verdict) || chosen.tried == 1 || (shows && best != Verdict::Pass))
      note(verdict == Verdict::Pass && !shows ? Verdict::Unsupported : verdict, launch);
    if (shows) adopt(launch);
    return verdict;
  }

  void note(Verdict verdict, const Launch& launch) {
    best = verdict;
    chosen.launch = launch;
  }

  /// Later launches start from its threads, and from its buffers unless one outlier made them huge.
  void adopt(const Launch& launch) {
    constexpr uint64_t moderate = uint64_t{64} << 10;
    base.grid = launch.grid;
    base.block = launch.block;
    for (auto [own, given] : zip(base.args, launch.args))
      if (const auto* buffer = std::get_if<Buffer>(&given); buffer && buffer->size() <= moderate)
        own = given;
  }

  Judge& judge;
  PreparedCase prepared;
  Code code;
  generators::Launches launches;
  ChosenLaunch chosen;
  Verdict best = Verdict::Undefined;
  Launch base;
  uint64_t mostSteps = uint64_t{1} << 18;
};

} // namespace

Expected<ChosenLaunch> chooseLaunch(Judge& judge, const Function& kernel,
                                    const Configuration& configuration,
                                    std::optional<unsigned> count) {
  ChosenLaunch inferred{inferLaunch(kernel)};
  std::optional<PreparedCase> prepared =
      expectedToOptional(judge.prepare(*kernel.getParent(), inferred.launch, configuration.target,
                                       configuration.compiler, /*mostSteps=*/0));
  if (!prepared || !prepared->module) return inferred;
  Artifacts artifacts;
  // A compiler that is slow gets its full time only once, from the caller.
  if (Error error = judge
                        .judge(*prepared, configuration,
                               {.skipsPtxas = true,
                                .patience = process::Seconds(10),
                                .backtrace = Backtrace::Unwanted,
                                .confirms = false,
                                .cardUse = CardUse::Never,
                                .artifacts = &artifacts})
                        .takeError())
    return error;
  if (!artifacts.code) return inferred;
  return Search(judge, std::move(*prepared), std::move(*artifacts.code)).run(count);
}

} // namespace lanediff
