// A few instructions, run over given operands on a card and on the emulator.
#pragma once

#include "compilers/compiler.h"
#include "executors/emulation/sample.h"
#include "judge/card_runner.h"
#include "judge/recording.h"

namespace lanediff::probes {

/// Three or four sources. On AMDGPU the fourth is what the result's register holds before.
using Operands = std::array<uint64_t, 4>;

struct Probe {
  emulation::Sample sample;
  std::vector<Operands> inputs;
  /// Whether the manuals leave the answer in doubt, so that a difference is no fault.
  bool isQuestion = false;
};

/// One for each thing of which hardware is known or suspected to depart from its manual.
std::vector<Probe> questionsFor(Backend backend);

/// Each emulated instruction that computes from registers, over edge values.
std::vector<emulation::Sample> sweepFor(const Target& target);
Probe overEdgeValues(emulation::Sample sample);

struct Answer {
  Operands operands;
  /// The result, and the carry or the condition that came out.
  std::array<uint64_t, 2> onCard, emulated;
  /// The bits that the emulator vouches for.
  std::array<uint64_t, 2> mask;

  bool differs() const {
    return ((onCard[0] ^ emulated[0]) & mask[0]) || ((onCard[1] ^ emulated[1]) & mask[1]);
  }
};

struct Answers {
  std::vector<Answer> answers;
  Recording recording;
};

/// The processor lacks the instruction, or the emulator cannot run it in this form.
struct Skipped {};

class Prober {
public:
  Prober(const gpu::Card& card, Target target, process::Seconds timeLimit)
      : card(card), target(std::move(target)), runner(std::nullopt, timeLimit) {}

  /// A Failure is the card's. An error means that the driver or the device is broken.
  llvm::Expected<std::variant<Answers, Skipped, Failure>> run(const Probe& probe);

private:
  const gpu::Card& card;
  Target target;
  Compiler compiler;
  CardRunner runner;
};

} // namespace lanediff::probes
