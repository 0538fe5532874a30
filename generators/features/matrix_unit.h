// One matrix instruction of a target, with its matrices as plain vectors.
#pragma once

#include "core/matrix_layout.h"
#include "generators/builder.h"

namespace lanediff::generators {

/// Whether the processor has any.
bool hasMatrixUnit(const Target& target);
/// To and from floats of 8 bits and fewer.
llvm::SmallVector<llvm::Intrinsic::ID> narrowConversionsOf(const Target& target);
/// All that the profile draws from for that processor.
llvm::SmallVector<llvm::Intrinsic::ID> matrixIntrinsicsOf(const Target& target);
Geometry wholeWavesGeometry(Choices& choose);

/// Floats are small whole numbers, so that a few products can be summed exactly in any order.
class MatrixUnit {
public:
  using Value = llvm::Value;

  /// Chooses one that the builder's processor has.
  explicit MatrixUnit(Builder& b);

  /// Whether a lane must not look at single elements, nor treat them unlike the others do.
  bool isOpaque() const { return kind == Kind::OpaqueWmma; }
  llvm::Type* sumType() const { return typeOf(product.d); }

  Value* input(matrix::Matrix matrix);
  /// A factor made of a sum's elements, or null if they would not do.
  Value* factorFrom(Value* sum);
  Value* multiply(Value* left, Value* right, Value* addend);
  void output(Value* sum);

private:
  enum class Kind { Mfma, Rdna3Wmma, Rdna4Wmma, Mma, OpaqueWmma };

  void chooseForAmdgpu(const Target& target);
  void chooseForPtx();
  llvm::Type* typeOf(const matrix::Fragment& fragment) const;
  Bytes numbers(matrix::Number number, unsigned itemBits, unsigned shift, size_t bits,
                bool isFactor);
  Value* callAmdgpu(std::array<Value*, 3> matrices);
  /// Splits the vectors over the intrinsic's parameters, and joins its results.
  Value* callPtx(llvm::Function* callee, Builder::Values arguments, llvm::ArrayRef<Value*> vectors,
                 llvm::Type* joined, Value* last = nullptr);
  Value* transferOpaque(matrix::Matrix matrix, Value* stored);

  Builder& b;
  llvm::Intrinsic::ID id = 0;
  Kind kind = Kind::Mfma;
  matrix::Name name;
  matrix::Product product{};
  bool usesHighHalves = false;
};

} // namespace lanediff::generators
