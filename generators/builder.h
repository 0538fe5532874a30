// What features build with: an IRBuilder that also supplies types, operands, buffers and outputs.
#pragma once

#include "generators/choices.h"
#include "generators/frame.h"
#include "generators/support.h"
#include "generators/values.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>

namespace lanediff::generators {

struct Feature;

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
  using Values = llvm::SmallVector<Value*, 4>;

  Builder(Frame& frame, Choices& choose, Support& support);

  Frame& frame;
  Choices& choose;
  Support& support;

  // Strands (builder.cpp). A strand is a few features in a row, feeding each other.

  /// The features that a genome may name, and the positions of the few that this kernel draws on
  /// by itself.
  std::vector<const Feature*> repertoire;
  std::vector<unsigned> swarm;
  /// If there are any, it is these that features draw on within themselves.
  std::vector<const Feature*> payloads;
  /// The name of each feature that was run.
  std::vector<llvm::StringRef> applied;

  void beginStrand();
  /// Runs one of the swarm, and offers its result, if it has one, to those that follow.
  Value* applyAny();
  /// Runs one of the swarm in the value's type, most likely on the value. The result has that type.
  Value* applyAnyTo(Value* value);
  /// Sends each result that nothing used to an output.
  void endStrand();
  void endKernel();
  llvm::StringRef featureName() const { return currentFeature; }
  /// Another value of the same type that depends on this one, often through one of the swarm.
  Value* vary(Value* value);
  /// For what often stops a compiler, and so would hide all else. Most kernels never see it true.
  bool rarely();
  bool flushesDenormals() const { return style.flushesDenormals; }
  /// One that the targets have. They must have one.
  llvm::Intrinsic::ID anyOf(llvm::ArrayRef<llvm::Intrinsic::ID> ids);

  // Types (builder_types.cpp). They are scalars or vectors.

  /// Integers: mostly the strand's usual type, brought within the bounds on the element's width.
  Type* type(unsigned fewestBits = 1, unsigned mostBits = 128);
  Type* scalarType(unsigned fewestBits = 1, unsigned mostBits = 128);
  llvm::FixedVectorType* vectorType();
  /// The same shape with other integers. Nothing is wider than i128, and there must be a narrower
  /// one.
  Type* wider(Type* type);
  Type* narrower(Type* type);
  /// Mostly the strand's usual floating-point type.
  Type* floatType();
  /// The same shape with floats of any format.
  Type* floatsLike(Type* shape);
  /// Integers or floats, often those of the last result.
  Type* anyType();
  /// Integers or floats, whatever the strand is used to.
  Type* freshType();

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
  /// Lets the features that follow reuse the value.
  Value* remember(Value* value);

  // Inputs and outputs (builder_buffers.cpp).

  /// Parameter, Uniform or Divergent, as suits the strand.
  Spread spread();
  Value* input(Type* type);
  Value* input(Type* type, const Draw& draw, Spread spread);
  /// A kernel parameter of any type, where `input` keeps to the plain ones.
  Value* parameter(Type* type);
  llvm::Constant* constant(Type* type);
  /// In each lane the second is drawn knowing the first, which is sometimes a constant.
  Operands related(Type* type, const Draw& first, const Follow& second);
  /// Stores the values to a new buffer, one row per thread.
  void output(llvm::ArrayRef<Value*> values);
  /// A new buffer of at least `size` bytes, filled with edge values.
  Value* buffer(llvm::StringRef name, uint64_t size, unsigned elementSize, Promise promise);
  /// Whether shared memory has room for that many more bytes.
  bool canShare(uint64_t size) const;
  Value* sharedArray(uint64_t size);
  llvm::AllocaInst* local(Type* type, llvm::Align alignment);
  Bytes edgeBytes(uint64_t size, unsigned elementSize);
  /// `base + index * stride`.
  Value* at(Value* base, Value* index, uint64_t stride);
  Value* at(Value* base, uint64_t offset);
  Value* inSpace(Value* pointer, Space space);
  /// Vouches for a loaded value.
  Value* markDefined(Value* value);

  // Operations (builder_operations.cpp). They carry poison-generating flags at random. Operands
  // come in braces, which C++ evaluates from left to right, so they may draw and emit.

  struct Binary {
    Opcode opcode;
    Value *left, *right;
  };
  struct BinaryWithNumber {
    Opcode opcode;
    Value* left;
    uint64_t right;
  };
  struct Comparison {
    llvm::CmpInst::Predicate predicate;
    Value *left, *right;
  };
  struct Selection {
    Value *condition, *ifTrue, *ifFalse;
  };
  struct Resizing {
    Value* value;
    Type* type;
    bool isSigned;
  };

  Value* op(Binary binary);
  Value* op(BinaryWithNumber binary);
  Value* compare(Comparison comparison);
  Value* negate(Value* floats);
  Value* select(Selection selection);
  /// An intrinsic that is overloaded on the type of its first operand.
  Value* intrinsic(llvm::Intrinsic::ID id, llvm::ArrayRef<Value*> operands);
  /// Extends or truncates integers.
  Value* resize(Resizing resizing);
  /// From one floating-point format to another.
  Value* reformat(Value* value, Type* type);
  /// One cheap operation, without flags, that hides little of either operand.
  Value* mix(Value* left, Value* right);
  /// Nearly always `usual`: a pattern that almost matches is where a selector overreaches.
  Opcode mostly(Opcode usual);
  Opcode anyArithmetic();
  Opcode anyFloatArithmetic();
  Opcode anyShift();
  llvm::CmpInst::Predicate anyPredicate();
  llvm::CmpInst::Predicate anyFloatPredicate();

  // Threads and control flow (builder_control.cpp).

  /// Linear ids, as i32: within the block, of the block, and within the launch.
  Value *threadId, *blockId, *globalId;
  uint64_t blockThreads() const { return frame.launch().block.volume(); }
  uint64_t blocks() const { return frame.launch().grid.volume(); }
  uint64_t threads() const { return blocks() * blockThreads(); }

  /// Whether every thread of the block gets here exactly once.
  bool isConverged() const { return depth == 0; }
  /// Whether, besides, this is the kernel's own body.
  bool isOutermost() const;
  void barrier();
  /// Runs code that not all threads reach once. What it computes is forgotten afterwards.
  void nested(llvm::function_ref<void()> body);
  void when(Value* condition, llvm::function_ref<void()> body);
  /// The threads for which the condition holds run `leave`, which ends in a terminator.
  void leaveIf(Value* condition, llvm::function_ref<void()> leave);
  /// Runs `body` `trips` times, at least once. It maps the carried values to their next ones.
  Values loop(Value* trips, const Values& initial,
              llvm::function_ref<Values(Value* counter, const Values& carried)> body);
  /// Puts code after all the strands, where threads may leave. The builder must be outermost.
  void atEnd(llvm::function_ref<void()> body);
  llvm::BasicBlock* newBlock(const llvm::Twine& name);

  // Device functions (builder_calls.cpp).

  struct Passed {
    Value* value;
    llvm::AttributeSet attributes;
  };
  /// Calls a new function whose result is that of `body`, which is null for void. What the body
  /// uses of its caller becomes further parameters.
  llvm::CallInst* call(Type* returned, llvm::ArrayRef<Passed> arguments,
                       llvm::function_ref<Value*(const Values& parameters)> body);

private:
  struct Result {
    Value* value;
    llvm::StringRef feature;
  };

  void chooseStyle();
  void readIds();
  void scoped(llvm::function_ref<void()> body);
  Type* freshIntegers();
  Type* freshFloats();
  Value* earlier(Type* type, llvm::function_ref<bool(Value*)> isSuitable);
  bool isDefined(Value* value);
  Value* withFastMath(Value* value);
  Value* supply(Type* type, std::vector<llvm::APInt> elements, Spread spread);
  Spread possibleSpread(Type* type, Spread wanted);
  unsigned rowsFor(Type* type, Spread spread);
  void flushResults(size_t from);

  /// The habits of one kernel, so that kernels differ more than their strands do.
  struct {
    Space bufferSpace;
    Promise inputPromise;
    bool inBounds, wideIndices, isDaring, flushesDenormals, hasNaNs;
    unsigned flagPercent, fastMathPercent;
  } style{};

  Type *usualType = nullptr, *usualFloats = nullptr;
  bool isUniformStrand = false;
  llvm::StringRef currentFeature;
  /// How many divergent regions, and how many features, enclose the insertion point.
  unsigned depth = 0, openFeatures = 0;
  /// The module's instruction count when the strand began.
  unsigned strandStart = 0;
  uint64_t sharedBytes = 0;
  /// The first and the open block of what `atEnd` was given.
  llvm::BasicBlock *tailStart = nullptr, *tailEnd = nullptr;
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
inline bool isFloating(const llvm::Type* type) { return type->isFPOrFPVectorTy(); }
inline const llvm::fltSemantics& formatOf(const llvm::Type* type) {
  return type->getScalarType()->getFltSemantics();
}
/// The same shape with integers of that width, or else of the same width.
inline llvm::Type* integersLike(llvm::Type* type, unsigned width = 0) {
  return type->getWithNewType(
      llvm::IntegerType::get(type->getContext(), width ? width : widthOf(type)));
}
/// What a buffer of the type is made of.
ElementType elementOf(llvm::Type* type);
inline Draw edgesOf(const llvm::Type* type) {
  return isFloating(type) ? floatEdges(formatOf(type)) : edges(widthOf(type));
}

} // namespace lanediff::generators
