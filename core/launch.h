// The launch of a case, as its header states it.
#pragma once

#include "core/dispatch.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <variant>

namespace lanediff {

enum class ElementType { I8, I16, I32, I64, F16, BF16, F32, F64 };

llvm::StringRef nameOf(ElementType type);
/// In bytes.
unsigned sizeOf(ElementType type);
/// Null for the integer types.
const llvm::fltSemantics* semanticsOf(ElementType type);
std::optional<ElementType> elementTypeNamed(llvm::StringRef name);
/// The integer type of that many bytes, or i64 if there is none so wide.
ElementType integerElement(unsigned size);

struct Buffer {
  ElementType type = ElementType::I32;
  uint64_t count = 0;
  /// Repeated to fill the buffer. With neither values nor a seed it holds zeros.
  Bytes values;
  std::optional<uint64_t> seed;
  std::optional<Bytes> expect;

  uint64_t size() const { return count * sizeOf(type); }
  Bytes initialContents() const;
};

/// A parameter passed by value. Each lane is signed, in as many bits as it needs.
struct Immediate {
  enum class Shape { Scalar, Vector };

  Shape shape = Shape::Scalar;
  std::vector<llvm::APInt> lanes;
};

using Argument = std::variant<Buffer, Immediate>;

struct Launch {
  /// Empty when the file has only one.
  std::string kernel;
  Dim3 grid, block;
  std::vector<Argument> args;
  /// Whether the code for the kernel's one atomic is held against the target's memory model.
  bool checksOrderings = false;
  /// Bytes of dynamic shared memory, for each block. Absent, `bind` chooses.
  std::optional<uint32_t> shared;
  /// In blocks. Absent, it is the kernel's `nvvm.cluster_dim`, if it has that.
  std::optional<Dim3> cluster;
};

} // namespace lanediff
