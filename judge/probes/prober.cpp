#include "core/elements.h"
#include "executors/emulators.h"
#include "judge/probes/kernels.h"
#include "judge/probes/probe.h"

using namespace llvm;

namespace lanediff::probes {
namespace {

constexpr unsigned resultsArgument = 1, wordsPerAnswer = 2, largestBlock = 256;

Dispatch dispatchOf(const Probe& probe) {
  auto count = uint32_t(probe.inputs.size());
  uint32_t block = probe.sample.isScalar ? 1 : std::min(count, largestBlock);
  Bytes operands;
  for (const Operands& row : probe.inputs)
    for (uint64_t operand : row) appendElement(operands, APInt(64, operand));
  return {kernelName,
          {count / block},
          {block},
          {{Passing::Buffer, std::move(operands)},
           {Passing::Buffer, Bytes(sizeof(uint64_t) * wordsPerAnswer * count)}}};
}

/// Without what the manual leaves open: a bounded result, and the sign and payload of a NaN.
uint64_t specifiedBitsOf(const Probe& probe, uint64_t result) {
  const emulation::Sample& sample = probe.sample;
  if (sample.isApproximate) return 0;
  uint64_t mask = ~uint64_t{0};
  if (const std::optional<emulation::ieee::Format>& format = sample.resultFormat)
    for (unsigned element = 0; element < sample.resultElements; ++element)
      if (unsigned shift = element * format->width(); format->isNaN(result >> shift))
        mask &= ~((format->signBit() | (format->smallestNormal() - 1)) << shift);
  return mask;
}

} // namespace

Expected<std::variant<Answers, Skipped, Failure>> Prober::run(const Probe& probe) {
  Dispatch dispatch = dispatchOf(probe);
  std::optional<Code> code;
  for (const std::string& text : probe.sample.spellings)
    if (!code) code = kernelFor(text, dispatch.block.x, target, card.device, compiler);
  if (!code) return Skipped{};
  // What differs between two seeds is garbage.
  std::array<Execution, 2> emulated{
      emulate(*code, dispatch, {.isCoherent = true, .checksHazards = false}),
      emulate(*code, dispatch, {.seed = 2, .isCoherent = true, .checksHazards = false})};
  if (emulated[0].failure || emulated[1].failure) return Skipped{};

  Expected<gpu::BatchResult> result = runner.run(card, CardJob{target, *code, dispatch});
  if (!result) return result.takeError();
  if (const auto* failure = std::get_if<Failure>(&*result)) {
    if (std::holds_alternative<RejectedCode>(*failure)) return Skipped{};
    return *failure;
  }
  Execution& onCard = std::get<std::vector<Execution>>(*result).front();
  if (onCard.failure) return *onCard.failure;

  std::vector<Answer> answers;
  Bytes mask;
  for (auto [index, operands] : enumerate(probe.inputs)) {
    Answer& answer = answers.emplace_back(Answer{operands});
    for (unsigned word = 0; word < wordsPerAnswer; ++word) {
      auto in = [&, index = index](const Execution& execution) {
        return elementAt(execution.buffers[resultsArgument], index * wordsPerAnswer + word, 8);
      };
      answer.onCard[word] = in(onCard);
      answer.emulated[word] = in(emulated[0]);
      answer.mask[word] = word == 0 ? specifiedBitsOf(probe, in(emulated[0])) : ~uint64_t{0};
      // Two garbage values may share a few bits, so the whole 16 round a differing one go.
      for (uint64_t half = 0xffff; half; half <<= 16)
        if ((in(emulated[0]) ^ in(emulated[1])) & half) answer.mask[word] &= ~half;
      appendElement(mask, APInt(64, answer.mask[word]));
    }
  }
  Bytes unchanged(dispatch.args.front().bytes.size(), 0xff);
  return Answers{std::move(answers),
                 {card.device.describe(),
                  card.device.isHardware,
                  "probe " + probe.sample.name,
                  std::move(*code),
                  std::move(dispatch),
                  std::move(onCard.buffers),
                  {std::move(unchanged), std::move(mask)}}};
}

} // namespace lanediff::probes
