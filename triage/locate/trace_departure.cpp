#include "triage/locate/trace_departure.h"

#include "core/elements.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr uint64_t mostRuns = 32, mostSteps = 1 << 22;

/// The reference's values are known only for the last time round.
bool isInLoop(const BasicBlock* block) {
  return any_of(successors(block),
                [&](const BasicBlock* next) { return isPotentiallyReachable(next, block); });
}

} // namespace

uint64_t offsetOf(const WrongValue& wrong, const Launch& launch) {
  return wrong.element * sizeOf(std::get<Buffer>(launch.args[wrong.argument]).type) + wrong.byte;
}

DepartureTest::DepartureTest(const PreparedCase& prepared, const WrongValue& wrong)
    : prepared(prepared), wrong(wrong), original(*prepared.module, prepared.launch),
      values(original),
      runsLeft(prepared.reference.failure || !wrong.writer
                   ? 0
                   : std::min(mostRuns, mostSteps / (prepared.reference.steps + 1))) {}

std::optional<APInt> DepartureTest::expectedInsteadOf(const APInt& value,
                                                      const Instruction& source) {
  const Function& kernel = prepared.kernel();
  Type* type = source.getType();
  unsigned width = type->getScalarSizeInBits();
  // Code may well compute the opposite of a condition, and that would explain any wrong choice.
  bool isCondition = width == 1 || (value.getBitWidth() == 8 && width > 8);
  if (runsLeft == 0 || source.getFunction() != &kernel || !isNumeric(type) || isCondition ||
      isInLoop(source.getParent()))
    return std::nullopt;
  size_t position = 0;
  for (auto at = inst_begin(kernel); &*at != &source; ++at) ++position;
  const Rows* rows = values.at(kernel.arg_size() + position);
  if (!rows) return std::nullopt;

  APInt whole(width * lanesOf(type), 0);
  for (unsigned lane = 0; lane < lanesOf(type); ++lane)
    whole.insertBits((*rows)[wrong.writer->index * lanesOf(type) + lane], lane * width);
  // A register may hold all of the value, or a piece of it. Which piece is not known.
  unsigned size = std::min(value.getBitWidth(), whole.getBitWidth());
  APInt actual = value.trunc(size);
  SmallVector<APInt> pieces;
  for (unsigned shift = 0; shift + size <= whole.getBitWidth(); shift += size)
    pieces.push_back(whole.extractBits(size, shift));
  if (is_contained(pieces, actual)) return std::nullopt;
  for (auto [index, expected] : enumerate(pieces))
    if (explains(actual, index * size, position)) return expected;
  return std::nullopt;
}

bool DepartureTest::explains(const APInt& value, unsigned shift, size_t position) {
  if (runsLeft == 0) return false;
  --runsLeft;
  Case probe = original.clone();
  Instruction* source = &*std::next(inst_begin(probe.kernel()), position);
  SmallVector<Use*> uses(make_pointer_range(source->uses()));
  IRBuilder<> builder(&*Candidate::after(source));
  unsigned width = source->getType()->getPrimitiveSizeInBits();
  Value* bits = builder.getInt(value.zext(width) << shift);
  if (value.getBitWidth() < width) {
    Value* old = builder.CreateBitCast(source, bits->getType());
    bits = builder.CreateOr(
        builder.CreateAnd(old, ~APInt::getBitsSet(width, shift, shift + value.getBitWidth())),
        bits);
  }
  Value* replacement = builder.CreateBitCast(bits, source->getType());
  for (Use* use : uses) use->set(replacement);

  reference::Interpretation run = reference::interpret(
      probe.kernel(), prepared.dispatch, {.maxSteps = 4 * prepared.reference.steps + 4096});
  if (run.failure) return false;
  const auto& contents = run.expectation.buffers[wrong.argument].contents;
  uint64_t offset = offsetOf(wrong, prepared.launch);
  for (uint64_t at = offset; at < offset + wrong.size; ++at)
    if (contents.shade(at).unknown | contents.shade(at).poison) return false;
  return elementAt(ArrayRef(contents.bytes()).drop_front(offset), 0, wrong.size) == wrong.actual;
}

} // namespace lanediff::triage
