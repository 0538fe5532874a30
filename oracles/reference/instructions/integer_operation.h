// Runs one scalar lambda as an integer instruction, for any width, vector length and thread.
#pragma once

#include "oracles/reference/decoder.h"
#include "oracles/reference/word.h"

namespace lanediff::reference {

/// What a lambda knows of its instruction, and where it reports poison.
struct IntegerContext {
  bool nsw = false, nuw = false, exact = false, disjoint = false, nneg = false, samesign = false;
  /// `is_zero_poison` or `is_int_min_poison`.
  bool edgeIsPoison = false;
  llvm::CmpInst::Predicate predicate = llvm::CmpInst::BAD_ICMP_PREDICATE;
  /// Of the result.
  unsigned width = 0;

  bool flagFailed = false, poison = false;

  bool hasFlags() const {
    return nsw || nuw || exact || disjoint || nneg || samesign || edgeIsPoison;
  }
  void failIf(bool condition) { flagFailed |= condition; }
  /// For poison that no flag is to blame for. The condition must hold for all larger operands too.
  void poisonIf(bool condition) { poison |= condition; }
};

/// Which bits of the result depend on an operand's unspecified bits.
enum class Spread {
  Everywhere,
  /// Those at or above the lowest one.
  Upwards,
  And,
  Or,
  Xor,
  /// The lambda only moves bits, so it moves the unspecified ones the same way.
  Moved,
  /// Likewise, by an amount in the last operand.
  Shifted,
};

/// An operation applied to particular operands.
struct IntegerStep {
  static constexpr unsigned maxOperands = 3;

  struct Operation {
    unsigned arity;
    Spread spread;
    /// One element for all threads, where no type is wider than 64 bits.
    void (*runNarrow)(const IntegerStep&, Frame&, unsigned element);
    llvm::APInt (*compute)(IntegerContext&, const llvm::APInt* operands);
  };

  /// One element for one thread, whatever its width and whatever is known of it.
  void runGeneral(Frame& frame, unsigned element, Thread thread) const;

  Operation operation;
  IntegerContext context;
  Slot result;
  std::array<Slot, maxOperands> operands;
  std::array<unsigned, maxOperands> widths;
  const llvm::Instruction* instruction;
  FlagTally* tally;
};

using IntegerOperation = IntegerStep::Operation;

/// A lambda may give a `bool` or a count in place of an integer of the result's width.
template <class Int, class Value> Int toInteger(unsigned width, Value&& value) {
  if constexpr (std::is_integral_v<std::remove_cvref_t<Value>>)
    return Int(width, uint64_t(value) & lowBits(std::min(width, 64U)));
  else
    return std::forward<Value>(value);
}

/// The common case: no flag to check, and threads side by side whose operands and results are
/// specified. Returns how many it has done, from the first on.
template <class Lambda, size_t... Index>
size_t runPlain(const IntegerStep& step, Frame& frame, unsigned element) {
  const IntegerContext given{.predicate = step.context.predicate, .width = step.context.width};
  const Row rows[] = {frame.in(step.operands[Index], element)...};
  const unsigned widths[] = {step.widths[Index]...};
  const size_t strides[] = {rows[Index].threadMask & 1 ...};
  const Cell* cells[] = {&rows[Index][frame.active.front()]...};
  Cell *const first = frame.out(step.result, element) + frame.active.front(), *result = first;
#pragma clang loop unroll_count(2)
  for (const Cell* end = first + frame.active.size(); result != end; ++result) {
    if (!(cells[Index]->isSpecified() && ...)) [[unlikely]]
      break;
    IntegerContext context = given;
    Word value =
        toInteger<Word>(given.width, Lambda()(context, Word(widths[Index], cells[Index]->bits)...));
    if (context.poison || context.flagFailed) [[unlikely]]
      break;
    *result = {.bits = value.getZExtValue()};
    ((cells[Index] += strides[Index]), ...);
  }
  return result - first;
}

template <class Lambda, size_t... Index>
void runNarrow(const IntegerStep& step, Frame& frame, unsigned element) {
  Threads threads = frame.active;
  if (!step.context.hasFlags() && isDense(threads))
    threads = threads.drop_front(runPlain<Lambda, Index...>(step, frame, element));
  const Row rows[] = {frame.in(step.operands[Index], element)...};
  const unsigned widths[] = {step.widths[Index]...};
  const IntegerContext given = step.context;
  Cell* result = frame.out(step.result, element);
  uint64_t evaluated = 0, failed = 0;
  for (Thread thread : threads) {
    if ((rows[Index][thread].unknown | ...)) [[unlikely]] {
      step.runGeneral(frame, element, thread);
      continue;
    }
    IntegerContext context = given;
    Word value = toInteger<Word>(
        given.width, Lambda()(context, Word(widths[Index], rows[Index][thread].bits)...));
    result[thread] = {.bits = value.getZExtValue(),
                      .poison = bool(((int{context.poison} | int{context.flagFailed}) | ... |
                                      int{rows[Index][thread].poison}))};
    ++evaluated;
    failed += context.flagFailed;
  }
  if (!step.tally) return;
  step.tally->evaluated += evaluated;
  step.tally->failed += failed;
}

/// The lambda takes an `IntegerContext` and `Arity` integers, all `Word` or all `APInt`.
template <unsigned Arity, class Lambda>
IntegerOperation integerOperation(Lambda /*lambda*/, Spread spread = Spread::Everywhere) {
  return [&]<size_t... Index>(std::index_sequence<Index...>) {
    return IntegerOperation{Arity, spread, runNarrow<Lambda, Index...>,
                            [](IntegerContext& context, const llvm::APInt* operands) {
                              return toInteger<llvm::APInt>(context.width,
                                                            Lambda()(context, operands[Index]...));
                            }};
  }(std::make_index_sequence<Arity>());
}

struct IntegerSlot {
  Slot slot;
  unsigned width;
};

/// The operands are the instruction's own, unless given.
void emitInteger(Decoder& decoder, const IntegerOperation& operation, IntegerSlot result,
                 llvm::ArrayRef<IntegerSlot> operands = {});

/// Makes an instruction of the operation.
void addInteger(InstructionTable& table, Opcode opcode, const IntegerOperation& operation);

/// A scalar of any width, with what is known of it.
struct WideValue {
  llvm::APInt bits, unknown;
  bool poison = false;
  Loss loss = 0;

  static WideValue read(const Frame& frame, IntegerSlot source, unsigned element, Thread thread);
  void write(const Frame& frame, Slot slot, unsigned element, Thread thread) const;
  bool isPoison() const { return poison && unknown.isZero(); }
};

} // namespace lanediff::reference
