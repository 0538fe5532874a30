// What features build with: an IRBuilder that also supplies types, operands, buffers and outputs.
#pragma once

#include "generators/choices.h"
#include "generators/frame.h"
#include "generators/values.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>

namespace lanediff::generators {

/// How widely a value varies, which decides the instructions that a GPU backend selects.
enum class Spread { Constant, Parameter, Uniform, Divergent };

struct Operands {
  llvm::Value *first, *second;
};

class Builder : public llvm::IRBuilder<llvm::NoFolder> {
public:
  using Opcode = llvm::Instruction::BinaryOps;
  using Type = llvm::Type;
  using Value = llvm::Value;

  Builder(Frame& frame, Choices& choose, llvm::ArrayRef<Target> targets);

  Frame& frame;
  Choices& choose;

  bool supports(Capability capability) const;

  // Strands (builder.cpp). A strand is a few features in a row, feeding each other.

  void beginStrand();
  /// Runs a feature, and offers its result, if it has one, to those that follow.
  void apply(llvm::StringRef name, llvm::function_ref<Value*(Builder&)> feature);
  /// Sends each result that nothing used to an output.
  void endStrand();

  // Types (builder_types.cpp). They are integers or vectors of integers.

  /// Mostly the strand's usual type, brought within the bounds on the element's width.
  Type* type(unsigned fewestBits = 1, unsigned mostBits = 128);
  Type* scalarType(unsigned fewestBits = 1, unsigned mostBits = 128);
  llvm::FixedVectorType* vectorType();
  /// The same shape with other elements. There must be a wider or narrower one.
  Type* wider(Type* type);
  Type* narrower(Type* type);

  // Operands (builder_operands.cpp).

  /// An earlier result or a new input. It may be poison in some lanes.
  Value* value(Type* type);
  /// Like `value`, or a constant.
  Value* operand(Type* type);
  /// Like `value`, but never poison or unspecified, so fit to branch on, divide by or index with.
  Value* defined(Type* type);
  /// Two operands that are often equal or adjacent.
  Operands pair(Type* type);
  /// A value in [0, bound), by its inputs, a constant or a mask.
  Value* index(Type* type, unsigned bound);
  /// An i1 of the type's shape, mostly from a comparison.
  Value* condition(Type* shape);
  /// An i1 that is safe to branch on.
  Value* branchCondition();
  Value* convert(Value* value, Type* type);

  // Inputs and outputs (builder_buffers.cpp).

  /// Parameter, Uniform or Divergent, as suits the strand.
  Spread spread();
  Value* input(Type* type);
  Value* input(Type* type, const Draw& draw, Spread spread);
  Value* constant(Type* type);
  /// In each lane the second is drawn knowing the first, which is sometimes a constant.
  Operands related(Type* type, const Draw& first, const Follow& second);
  /// Stores the value to a new buffer, one element per thread.
  void output(Value* value);
  /// A new buffer of at least `size` bytes, filled with edge values.
  Value* buffer(llvm::StringRef name, uint64_t size, unsigned elementSize, Promise promise);
  Value* sharedArray(uint64_t size);
  Bytes edgeBytes(uint64_t size, unsigned elementSize);
  /// `base + index * stride`.
  Value* at(Value* base, Value* index, uint64_t stride);
  Value* inSpace(Value* pointer, Space space);
  /// Vouches for a loaded value.
  Value* markDefined(Value* value);

  // Operations (builder_operations.cpp). They carry poison-generating flags at random.

  Value* op(Opcode opcode, Value* left, Value* right);
  Value* op(Opcode opcode, Value* left, uint64_t right);
  Value* compare(llvm::CmpInst::Predicate predicate, Value* left, Value* right);
  /// Extends or truncates.
  Value* resize(Value* value, Type* type, bool isSigned);
  /// Nearly always `usual`: a pattern that almost matches is where a selector overreaches.
  Opcode mostly(Opcode usual);
  Opcode anyArithmetic();
  Opcode anyShift();
  llvm::CmpInst::Predicate anyPredicate();

  // Threads and control flow (builder_control.cpp).

  /// Linear ids, as i32: within the block, of the block, and within the launch.
  Value *threadId, *blockId, *globalId;
  uint64_t blockThreads() const { return frame.launch().block.volume(); }
  uint64_t blocks() const { return frame.launch().grid.volume(); }
  uint64_t threads() const { return blocks() * blockThreads(); }

  /// Whether every thread of the block gets here equally often, as a barrier needs.
  bool isConverged() const { return depth == 0; }
  void barrier();
  /// Runs code that not all threads reach. What it computes is forgotten afterwards.
  void nested(llvm::function_ref<void()> body);
  void when(Value* condition, llvm::function_ref<void()> body);
  using Values = llvm::SmallVector<Value*, 4>;
  /// Runs `body` `trips` times, at least once. It maps the carried values to their next ones.
  Values loop(Value* trips, const Values& initial,
              llvm::function_ref<Values(Value* counter, const Values& carried)> body);
  llvm::BasicBlock* newBlock(const llvm::Twine& name);

private:
  struct Result {
    Value* value;
    llvm::StringRef feature;
  };

  void readIds();
  Type* freshType();
  Value* earlier(Type* type, llvm::function_ref<bool(Value*)> isSuitable);
  bool isDefined(Value* value);
  Value* remember(Value* value);
  Value* supply(Type* type, llvm::ArrayRef<llvm::APInt> elements, Spread spread);
  Spread possibleSpread(Type* type, Spread wanted);
  unsigned rowsFor(Type* type, Spread spread);
  Value* slot(Value* base, Value* index, Type* stored);
  void flushResults(size_t from);

  llvm::ArrayRef<Target> targets;
  /// The habits of one kernel, so that kernels differ more than their strands do.
  struct {
    Space bufferSpace;
    Promise inputPromise;
    bool inBounds, wideIndices;
    unsigned flagPercent;
  } style{};

  Type* usualType = nullptr;
  bool isUniformStrand = false;
  llvm::StringRef currentFeature;
  unsigned depth = 0;
  /// What the features of this strand returned, and every value that they may reuse.
  std::vector<Result> results;
  std::vector<Value*> pool;
  llvm::DenseMap<Value*, bool> definedness;
};

inline unsigned widthOf(const llvm::Type* type) { return type->getScalarSizeInBits(); }
inline unsigned widthOf(const llvm::Value* value) { return widthOf(value->getType()); }
inline unsigned lanesOf(const llvm::Type* type) {
  const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

} // namespace lanediff::generators
