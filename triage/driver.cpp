#include "triage/driver.h"

#include "compilers/backtrace.h"
#include "triage/identity/identify.h"
#include "triage/identity/shape.h"
#include "triage/identity/sketch.h"
#include "triage/locate/elsewhere.h"
#include "triage/presentation.h"
#include "triage/size.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// For a case that is known from the start. They take away the bulk of it.
constexpr uint64_t compilationsIfKnown = 8;

class Driver {
public:
  Driver(Judge& judge, const Options& options) : reproducer(judge), options(options) {}

  Expected<Diagnosis> run(const Case& input, const Configuration& configuration) && {
    reproduce(input, configuration);
    if (diagnosis.original.fails() && options.depth != Depth::Verdict) diagnose();
    if (Error error = reproducer.takeBreakdown()) return error;
    return std::move(diagnosis);
  }

private:
  void reproduce(const Case& input, const Configuration& configuration) {
    Observation& seen = diagnosis.original;
    reproducer.asksPtxas = options.isByPtxas;
    reproducer.cardUse = CardUse::Never;
    if (options.hangs) reproducer.hurry();
    seen = reproducer.attempt(input, configuration);
    if (options.hangs && !seen.isHang()) {
      reproducer.stopHurrying();
      seen = reproducer.attempt(input, configuration);
    }
    // What the emulator shows is reduced there, and the card sees only the result.
    if (!seen.fails() && seen.artifacts.code && hasCardFor(seen)) {
      reproducer.cardUse = CardUse::Always;
      seen = reproducer.retry(seen, configuration);
    }
    if (options.isByPtxas || !seen.artifacts.code || !reproducer.judge.options.ptxas ||
        (seen.fails() && seen.result.verdict() != Verdict::InvalidCode))
      return;
    // Where the emulator rejects the code too, it is ptxas's word that counts.
    reproducer.asksPtxas = true;
    seen = reproducer.retry(seen, configuration);
    reproducer.asksPtxas = seen.symptom().isByPtxas;
  }

  bool hasCardFor(const Observation& seen) const {
    return reproducer.judge.hasCardFor(seen.configuration.target, *seen.artifacts.code);
  }

  /// A card that fails too is better evidence. One that does not leaves the emulator's result.
  void confirmOnCard(Observation& reduced) {
    if (reproducer.cardUse == CardUse::Always || !reduced.artifacts.execution ||
        !hasCardFor(reduced))
      return;
    reproducer.cardUse = CardUse::Always;
    Observation onCard = reproducer.retry(reduced, reduced.configuration);
    reduced.result.agreement = onCard.result.agreement;
    if (onCard.result.verdict() != reduced.result.verdict()) return;
    reduced.result = std::move(onCard.result);
    reduced.artifacts = std::move(onCard.artifacts);
  }

  void makePortable(const Observation& reduced) {
    if (reduced.result.verdict() != Verdict::WrongCode) return;
    if (reduced.configuration.target.backend == Backend::AMDGPU)
      diagnosis.portable =
          reproducer.attempt(portableCase(*reduced.prepared), reduced.configuration);
    if (!diagnosis.portable || diagnosis.portable->symptom() != reduced.symptom())
      diagnosis.portable = reduced;
  }

  void diagnose() {
    Observation& original = diagnosis.original;
    diagnosis.backends = {original.configuration.target.backend};
    if (options.asksBaseline) reproducer.askBaseline(original);
    diagnosis.isOld = original.stands(BaselineRun::Standing::Old);
    if (diagnosis.isOld) return;
    diagnosis.identities = evidentIdentities(original);
    if (isRepeat()) {
      diagnosis.reduced = original;
      return;
    }
    if (original.isHang()) reproducer.hurry();
    bool isReduced = !dropPipeline(original) && options.isReduced;
    options.started(original);
    if (isIdentifiedUnreduced(original) || isKnown() || needsSgprSpills(reproducer, original)) {
      settle(original, /*isSmall=*/false);
      if (isRepeat() || (options.depth == Depth::Identity && !diagnosis.identities.empty())) return;
    }

    Observation smallest = isReduced ? original : shrink(original);
    // What the middle end was needed for may have gone.
    if (!isReduced && !isRepeat() && !isKnown() && smallest.fails() && dropPipeline(smallest))
      smallest = shrink(smallest);
    diagnosis.compilations = reproducer.compilations;
    if (isRepeat()) return;
    if (!smallest.fails()) {
      diagnosis.reduced.reset();
      return;
    }
    diagnosis.reduced = smallest;
    diagnosis.isOld = baselineFailsToo(smallest);
    if (diagnosis.isOld) return;
    if (!isKnown()) {
      diagnosis.isReduced = !wasStopped;
      if (options.isCancelled()) return;
      settle(smallest, diagnosis.isReduced);
    } else if (!isSmallEnough) {
      // Its stage is the same, and its look is not.
      diagnosis.signature = sketch(smallest);
    }
    if (options.depth == Depth::Analysis && !isRepeat()) analyze(*diagnosis.reduced);
  }

  /// Reduction that was stopped has not shown that.
  bool baselineFailsToo(Observation& smallest) {
    if (!smallest.baseline) return false;
    // A crash that comes from a damaged heap does not come every time.
    for (int tries = smallest.symptom().trace.empty() ? 0 : 3;
         tries > 0 && smallest.stands(BaselineRun::Standing::Regression); --tries)
      reproducer.askBaseline(smallest);
    return smallest.stands(BaselineRun::Standing::Old) ||
           (!wasStopped && isFinding(smallest.baseline->result.verdict()));
  }

  bool dropPipeline(Observation& failure) {
    if (!options.mayDropPipeline) return false;
    std::optional<Observation> plain = withoutMiddleEnd(reproducer, failure);
    if (plain) failure = std::move(*plain);
    // A known case keeps the configuration that it was recorded with.
    if (options.depth == Depth::Analysis)
      failure = inPlainestConfiguration(reproducer, std::move(failure));
    return plain.has_value();
  }

  Observation shrink(const Observation& failure) {
    uint64_t start = reproducer.compilations;
    isDecided = !failure.stands(BaselineRun::Standing::Mixed);
    auto shouldStop = [&] {
      return isRepeat() ||
             (isKnown() && isDecided &&
              (isSmallEnough || reproducer.compilations - start > compilationsIfKnown)) ||
             (wasStopped |= options.control.shouldStop());
    };
    return reduce(reproducer, failure, {shouldStop, std::bind_front(&Driver::recognize, this), [&] {
                                          return isRepeat() || isKnown();
                                        }});
  }

  /// Once for each shape that the kernel has in common with a bug that there is already.
  void recognize(const Observation& smaller) {
    options.control.improved(smaller);
    isDecided = !smaller.stands(BaselineRun::Standing::Mixed);
    if ((options.seen.empty() && options.known.empty()) || isKnown() ||
        isIdentifiedUnreduced(smaller))
      return;
    if (smaller.baseline) {
      std::vector<Identity> evident = evidentIdentities(smaller);
      if (any_of(options.seen,
                 [&](const Seen& bug) { return isSameBug(bug.identities, evident); })) {
        diagnosis.reduced = smaller;
        diagnosis.identities = std::move(evident);
        return;
      }
    }
    Case failing = smaller.toCase();
    std::set<std::string> shape = shapeOf(failing).parts;
    uint64_t operations = sizeOf(failing).operations;
    // A kernel that is large, or much larger than that bug's, may hold a smaller bug of the same
    // operations.
    auto mayBe = [&](const Seen& bug) {
      constexpr unsigned slack = 3, mostOperations = 30;
      return bug.shape == shape && bug.operations <= mostOperations &&
             operations <= bug.operations + slack;
    };
    if ((none_of(options.seen, mayBe) && none_of(options.known, mayBe)) ||
        !triedShapes.insert(shape).second)
      return;
    settle(smaller, /*isSmall=*/true);
    isSmallEnough = isKnown();
  }

  void settle(const Observation& failure, bool isSmall) {
    Identification found = identify(reproducer, failure, isSmall);
    diagnosis.reduced = failure;
    diagnosis.signature = std::move(found.signature);
    diagnosis.identities = std::move(found.identities);
    stage = std::move(found.location.stage);
  }

  bool isAmong(ArrayRef<Seen> bugs) const {
    return any_of(bugs,
                  [&](const Seen& bug) { return isSameBug(bug.identities, diagnosis.identities); });
  }
  bool isRepeat() const { return isAmong(options.seen); }
  bool isKnown() const { return isAmong(options.known); }

  void analyze(Observation& reduced) {
    std::optional<Observation> twin;
    if (stage && !diagnosis.identities.empty()) twin = onOtherBackend(reproducer, reduced, *stage);
    if (twin) {
      diagnosis.backends.insert(twin->configuration.target.backend);
      for (Identity& identity :
           identify(reproducer, *twin, diagnosis.isReduced || isSmallEnough).identities)
        if (!is_contained(diagnosis.identities, identity))
          diagnosis.identities.push_back(std::move(identity));
      if (isRepeat()) return;
    }
    Analysis& analysis =
        diagnosis.analysis.emplace(Analysis{unsigned(sizeOf(reduced.toCase()).instructions)});
    analysis.elsewhere = (isKnown() ? tryOtherFamilies : tryElsewhere)(reproducer, reduced);
    findFirstRelease(analysis, reduced);
    if (twin) analysis.elsewhere.push_back({twin->configuration, twin->result.verdict()});
    if (stage) analysis.stage = refine(reproducer, reduced, *stage);
    analysis.isInDoubt = diagnosis.identities.empty();
    diagnosis.trace = traceOf(reproducer.judge, reduced, presentedText(reduced, {}));
    diagnosis.contrast = contrastOf(reproducer.judge, reduced, analysis);
    symbolize(reduced);
    makePortable(reduced);
    confirmOnCard(reduced);
  }

  /// The linked LLVM is a distribution's, and has no names but those that it exports.
  void symbolize(const Observation& reduced) {
    const auto* death = failureAs<CompilerDeath>(reduced.result.failure);
    if (!death || death->tool != Tool::Llvm || reduced.configuration.compiler.isLinked() ||
        reduced.isHang())
      return;
    auto namesIn = [](StringRef log) {
      return count_if(functionsIn(log), std::not_fn(&std::string::empty));
    };
    if (!is_contained(functionsIn(death->log), "")) return;
    std::string log =
        reproducer.judge.logOf(*reduced.prepared, reduced.configuration, Backtrace::Symbolized);
    if (namesIn(log) > namesIn(death->log)) diagnosis.symbolizedLog = std::move(log);
  }

  Reproducer reproducer;
  const Options& options;
  Diagnosis diagnosis;
  std::optional<Stage> stage;
  std::set<std::set<std::string>> triedShapes;
  bool wasStopped = false;
  /// Whether the baseline, if there is one, has no bug of its own in the case so far.
  bool isDecided = true;
  /// Whether it was recognised as a known bug at about that bug's size.
  bool isSmallEnough = false;
};

} // namespace

Expected<Diagnosis> diagnose(Judge& judge, const Case& input, const Configuration& configuration,
                             const Options& options) {
  return Driver(judge, options).run(input, configuration);
}

} // namespace lanediff::triage
