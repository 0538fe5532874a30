// lanediff probe: asks the cards what their instructions do, and says where the emulators differ.
#include "judge/probes/probe.h"

#include "cli/executors.h"
#include "cli/parsers.h"
#include "core/processor.h"
#include "formats/files.h"
#include "reports/text/failure.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

std::string describe(const probes::Answer& answer, const probes::Probe& probe) {
  auto outcome = [&](const std::array<uint64_t, 2>& words) {
    return formatv("{0:x}", words[0]).str() +
           (answer.onCard[1] == answer.emulated[1] ? "" : formatv(", flag {0}", words[1]).str());
  };
  size_t shown = probe.isQuestion ? 1 : answer.operands.size();
  for (auto [index, operand] : enumerate(answer.operands))
    if (operand != 0) shown = std::max(shown, index + 1);
  return formatv("of {0:$[, ]@[x]}, the card gives {1} and the emulator {2}{3}",
                 make_range(answer.operands.begin(), answer.operands.begin() + shown),
                 outcome(answer.onCard), outcome(answer.emulated),
                 answer.differs() || answer.onCard == answer.emulated ? "" : ", which is garbage");
}

class ProbeCommand : public Command {
public:
  ProbeCommand() { executors.choice = Executors::Choice::Gpu; }

  std::vector<Flag> flags() override {
    std::vector<Flag> all = executors.after(
        {{"--out", "DIR", "Where the recordings go", text(folder), Flag::Arity::Required},
         {"--only", "TEXT", "Only the probes whose name has this in it", text(only)},
         {"--time", "TIME", "Stop after so long", timeSpan(timeLimit)}});
    erase_if(all, [](const Flag& flag) { return flag.name == "--executor"; });
    return all;
  }

  Expected<ExitStatus> run() override {
    ExecutorOptions options = executors.find(allBackends);
    std::vector<Target> targets = executors.cardTargets();
    if (Error error = executors.check(targets)) return error;
    ExitStatus status = ExitStatus::Success;
    for (auto [index, target] : enumerate(targets)) {
      std::optional<Clock::time_point> deadline;
      if (timeLimit)
        deadline = start + std::chrono::duration_cast<Clock::duration>(
                               *timeLimit * double(index + 1) / double(targets.size()));
      Expected<ExitStatus> own =
          probeCard(*options.cardFor(target), target, options.timeLimit, deadline);
      if (!own) return own;
      status = worseOf(status, *own);
    }
    return status;
  }

private:
  using Clock = std::chrono::steady_clock;

  struct Counts {
    unsigned agreeing = 0, differing = 0, skipped = 0, left = 0;
  };

  Expected<ExitStatus> probeCard(const gpu::Card& card, const Target& target,
                                 process::Seconds gpuLimit,
                                 std::optional<Clock::time_point> deadline) {
    std::string name = card.device.describe();
    if (!isEmulated(target)) {
      outs() << name << ": no emulator has this processor\n";
      return ExitStatus::Unjudged;
    }
    probes::Prober prober(card, target, gpuLimit);
    Counts questions, sweep;
    for (const probes::Probe& question : probes::questionsFor(target.backend))
      if (StringRef(question.sample.name).contains(only))
        if (Error error = ask(prober, question, card.device, questions)) return error;
    for (emulation::Sample& sample : probes::sweepFor(target)) {
      if (!StringRef(sample.name).contains(only)) continue;
      if (deadline && Clock::now() > *deadline)
        ++sweep.left;
      else if (Error error =
                   ask(prober, probes::overEdgeValues(std::move(sample)), card.device, sweep))
        return error;
    }
    outs() << formatv(
        "{0}{1}: the emulator differs on {2} of {3} open questions, and on {4} of {5} "
        "instructions; {6} more are not for this processor{7}\n",
        name, card.device.isHardware ? "" : ", which is no hardware", questions.differing,
        questions.differing + questions.agreeing, sweep.differing, sweep.differing + sweep.agreeing,
        sweep.skipped,
        sweep.left > 0 ? formatv(", and time was up for {0}", sweep.left).str() : "");
    if (sweep.differing > 0) return ExitStatus::Finding;
    bool isDone = sweep.left == 0 && sweep.agreeing + questions.agreeing + questions.differing > 0;
    return isDone ? ExitStatus::Success : ExitStatus::Unjudged;
  }

  Error ask(probes::Prober& prober, const probes::Probe& probe, const gpu::Device& device,
            Counts& counts) {
    auto outcome = prober.run(probe);
    if (!outcome) return outcome.takeError();
    const std::string& name = probe.sample.name;
    if (const auto* failure = std::get_if<Failure>(&*outcome)) {
      outs() << "differs   " << name << ": on the card, " << reports::describe(*failure) << '\n';
      ++counts.differing;
      return Error::success();
    }
    const auto* found = std::get_if<probes::Answers>(&*outcome);
    if (!found) {
      ++counts.skipped;
      return Error::success();
    }

    auto differences = make_filter_range(found->answers, std::mem_fn(&probes::Answer::differs));
    ++(differences.empty() ? counts.agreeing : counts.differing);
    if (probe.isQuestion) {
      for (const probes::Answer& answer : found->answers)
        outs() << (answer.differs() ? "differs   " : "agrees    ") << name << ": "
               << describe(answer, probe) << '\n';
    } else if (!differences.empty()) {
      outs() << formatv("differs   {0}, on {1} of {2} inputs: {3}\n", name,
                        std::distance(differences.begin(), differences.end()),
                        found->answers.size(), describe(*differences.begin(), probe));
    }
    outs().flush();
    return writeFile(folder + "/" + found->recording.fileName(device.processor),
                     printRecording(found->recording));
  }

  Executors executors;
  std::string folder, only;
  std::optional<process::Seconds> timeLimit;
  Clock::time_point start = Clock::now();
};

} // namespace

std::unique_ptr<Command> probeCommand() { return std::make_unique<ProbeCommand>(); }

} // namespace lanediff::cli
