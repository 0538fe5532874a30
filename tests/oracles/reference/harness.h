// Runs a few lines of IR on the reference.
#pragma once

#include "core/binding.h"
#include "core/case.h"
#include "formats/case_file.h"
#include "oracles/reference/interpreter.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Support/FormatVariadic.h>

#include <stdexcept>

namespace lanediff::reference {

/// The kernel has two buffers of 64 words: `%in` holds 1, 2, 3, 4 over and over, and `%out` zeros.
/// `%t` is the thread's id, `%b` the block's, and `%mine` points to word `%t` of `%out`.
struct Snippet {
  std::string body;
  /// Globals, functions and metadata.
  std::string rest;
  unsigned threads = 1, blocks = 1;
  Backend backend = Backend::NVPTX;
  /// Attributes of `%in`, and of the kernel.
  std::string in, attributes;
};

inline const std::string barrier = "\ncall void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)\n";

template <class T> T orThrow(llvm::Expected<T> value) {
  if (!value) throw std::runtime_error(toString(value.takeError()));
  return std::move(*value);
}

inline std::string textOf(const Snippet& snippet) {
  bool nvptx = snippet.backend == Backend::NVPTX;
  return llvm::formatv(
      R"(; LANEDIFF: {{"grid": [{0}], "block": [{1}], "args": [
; LANEDIFF: {{"type": "i32", "count": 64, "values": [1, 2, 3, 4]}, {{"type": "i32", "count": 64}]}
target triple = "{2}"
define {3}_kernel void @k(ptr {4} %in, ptr %out) {5} {{
entry:
  %t = call i32 @llvm.{6}.x()
  %b = call i32 @llvm.{7}.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  {8}
  ret void
}
{9})",
      snippet.blocks, snippet.threads, nvptx ? "nvptx64-nvidia-cuda" : "amdgcn-amd-amdhsa",
      nvptx ? "ptx" : "amdgpu", snippet.in, snippet.attributes,
      nvptx ? "nvvm.read.ptx.sreg.tid" : "amdgcn.workitem.id",
      nvptx ? "nvvm.read.ptx.sreg.ctaid" : "amdgcn.workgroup.id", snippet.body, snippet.rest);
}

struct Interpreted {
  explicit Interpreted(const std::string& text, const Options& options = {})
      : source(orThrow(parseCase(text, "test.ll"))), kernel(*kernelsOf(*source.module).front()),
        result(interpret(kernel, orThrow(bind(*source.launch, kernel)), options)) {}
  explicit Interpreted(const Snippet& snippet, const Options& options = {})
      : Interpreted(textOf(snippet), options) {}

  /// Bytes of `%out` as a number in hex, with `?` for a digit that has unspecified bits. Or else
  /// "poison", "NaN", the values allowed, or why the run did not finish.
  std::string shown(uint64_t offset, unsigned size) const {
    if (test::endingOf(result) != test::Ending::Finished) return test::detailOf(result);
    const Storage& out = result.expectation.buffers[1].contents;
    std::string digits;
    for (uint64_t at = offset; at < offset + size; at += 8) {
      unsigned part = std::min<uint64_t>(8, offset + size - at);
      Cell cell = out.read(at, part);
      if (cell.isPoison()) return "poison";
      if (cell.kind == Kind::NaN) return "NaN";
      if (cell.kind == Kind::Choice)
        return reports::describe(result.expectation.allowedFloats.optionsOf(cell));
      for (unsigned shift = 0; shift < part * 8; shift += 4)
        digits += cell.unknown >> shift & 15 ? '?' : llvm::hexdigit(cell.bits >> shift & 15, true);
    }
    return {digits.rbegin(), digits.rend()};
  }

  CaseFile source;
  const llvm::Function& kernel;
  Interpretation result;
};

/// The last line of `code` defines `%r`. If there is only one line, it may leave out the `%r =`.
struct ValueCase {
  std::string code, type, expected;
  std::string rest, attributes;
  /// The thread whose value is meant, of how many.
  unsigned thread = 0, threads = 1;
};

inline void expectValues(llvm::ArrayRef<ValueCase> cases, Backend backend = Backend::NVPTX) {
  for (const ValueCase& test : cases) {
    SCOPED_TRACE(test.code);
    std::string body = llvm::formatv(
        "{0}{1}\n%is.meant = icmp eq i32 %t, {2}\nbr i1 %is.meant, label %meant, label %other\n"
        "other: ret void\nmeant: store {3} %r, ptr %out",
        llvm::StringRef(test.code).contains("%r =") ? "" : "%r = ", test.code, test.thread,
        test.type);
    Interpreted run(Snippet{.body = body,
                            .rest = test.rest,
                            .threads = test.threads,
                            .backend = backend,
                            .attributes = test.attributes});
    const auto& store = llvm::cast<llvm::StoreInst>(run.kernel.back().front());
    std::string shown =
        run.shown(0, run.kernel.getDataLayout().getTypeStoreSize(store.getAccessType()));
    if (test.type == "i1" && shown == "??") {
      Cell byte = run.result.expectation.buffers[1].contents.read(0, 1);
      shown = byte.unknown & 1 ? "?" : std::to_string(byte.bits & 1);
    }
    EXPECT_EQ(shown, test.expected);
  }
}

/// Holds the value of one instruction on constants against LLVM's constant folder. False if that
/// gives no value to compare with.
inline bool checkAgainstFolder(const std::string& code) {
  CaseFile source = orThrow(parseCase(textOf({.body = "%r = " + code}), "test.ll"));
  llvm::Function& kernel = *source.module->getFunction("k");
  llvm::Constant* folded = ConstantFoldInstruction(kernel.front().getTerminator()->getPrevNode(),
                                                   kernel.getDataLayout());
  if (!folded || llvm::isa<llvm::PoisonValue>(folded)) return false;

  Interpreted ours(
      Snippet{llvm::formatv("%r = {0}\nstore {1} %r, ptr %out", code, *folded->getType())});
  Interpreted theirs(Snippet{llvm::formatv("store {0}, ptr %out", *folded)});
  unsigned size = kernel.getDataLayout().getTypeStoreSize(folded->getType());
  EXPECT_EQ(ours.shown(0, size), folded->isNaN() ? "NaN" : theirs.shown(0, size)) << code;
  return true;
}

} // namespace lanediff::reference
