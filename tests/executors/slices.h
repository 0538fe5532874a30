// What the tests of both emulators ask of a slice.
#pragma once

#include "executors/emulation/slice.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::test {

/// The first word of each step, after a PTX guard, and its thread if that is not `thread`.
inline std::string opcodesOf(const Slice& slice, uint64_t thread = 0) {
  std::vector<std::string> words;
  for (const Slice::Step& step : slice.steps) {
    llvm::StringRef text = step.instruction;
    if (text.starts_with("@")) text = text.split(' ').second;
    words.push_back(text.split(' ').first.str() +
                    (step.thread == thread ? "" : "@" + std::to_string(step.thread)));
  }
  return llvm::join(words, " ");
}

/// Slices the last byte that the launch changes. The run must be the plain one, and the slice must
/// end in a step that gives that byte, unless an atomic, which gives the old one, does it.
inline void expectFaithfulSlice(const Execution& plain, const Dispatch& dispatch,
                                llvm::function_ref<Slice(const Watched&)> slice) {
  if (plain.failure) return;
  std::optional<Watched> watched;
  for (auto [index, bytes] : llvm::enumerate(plain.buffers))
    for (auto [offset, byte] : llvm::enumerate(bytes))
      if (byte != dispatch.args[index].bytes[offset]) watched = {unsigned(index), offset, 1};
  if (!watched || dispatch.grid.volume() * dispatch.block.volume() > 1024) return;
  Slice found = slice(*watched);
  EXPECT_EQ(detailOf(found.execution), "");
  EXPECT_TRUE(found.execution.buffers == plain.buffers);
  ASSERT_FALSE(found.steps.empty());
  const Slice::Step& last = found.steps.back();
  if (llvm::StringRef(last.instruction).contains("atom")) return;
  EXPECT_THAT(last.value, testing::Contains(plain.buffers[watched->argument][watched->offset]))
      << last.instruction;
}

} // namespace lanediff::test
