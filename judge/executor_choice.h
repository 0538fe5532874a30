// Runs code on the emulator and on a card, and works out who is to blame when they disagree.
#pragma once

#include "judge/card_runner.h"

namespace lanediff {

struct ExecutorOptions {
  /// Those to use. Code that none of them can run is only emulated.
  std::vector<std::shared_ptr<const gpu::Card>> cards;
  /// Workers with consecutive numbers take turns among the cards that suit a target.
  unsigned worker = 0;
  process::Seconds timeLimit{30};
  /// Whether PTX that is too new for the driver is unsupported, rather than emulated.
  bool insistsOnCard = false;

  const gpu::Card* cardFor(const Target& target) const;
  const gpu::Device* deviceFor(const Target& target) const;
};

/// When a card that can run the code does so. It always does if no emulator can.
enum class CardUse { Always, UnlessEmulatorPasses, Never };

struct Job {
  const Target& target;
  const Code& code;
  const Dispatch& dispatch;
  RunOptions emulation;
  /// Says whether an execution is right.
  llvm::function_ref<Result(const Execution&)> assess;
  CardUse cardUse = CardUse::Always;
  /// What the card has made of it already, in a batch.
  const Execution* onCard = nullptr;
  /// On a card. A race shows there only now and then.
  unsigned launches = 1;
};

struct Outcome {
  Result result;
  Execution emulated;
  /// The first, if a card ran it.
  std::optional<Execution> onCard;

  /// The one that the result is about.
  const Execution& execution() const { return result.device.empty() ? emulated : *onCard; }
};

class ExecutorChoice {
public:
  explicit ExecutorChoice(ExecutorOptions given, std::optional<Ptxas> ptxas = std::nullopt)
      : options(std::move(given)), runner(std::move(ptxas), options.timeLimit) {}

  /// An error means that the driver or the device is broken.
  llvm::Expected<Outcome> run(const Job& job);

  /// Null unless there is one for the target, and its driver reads the code.
  const gpu::Card* cardFor(const Target& target, const Code& code) const;

  const ExecutorOptions options;
  CardRunner runner;

private:
  llvm::Expected<Execution> runOnce(const gpu::Card& card, const Job& job,
                                    const Execution& emulated, gpu::Jit jit = gpu::Jit::Default);
  llvm::Error assignBlame(const gpu::Card& card, const Job& job, Verdict emulated,
                          Outcome& outcome);
};

} // namespace lanediff
