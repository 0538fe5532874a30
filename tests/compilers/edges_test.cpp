// This file is compiled with edge counters, as an instrumented LLVM would be.
#include "compilers/edges.h"

#include <gmock/gmock.h>

namespace lanediff::test {
namespace {

volatile int sink = 0;

[[gnu::noinline]] void branch(bool which) {
  if (which)
    sink = 1;
  else
    sink = 2;
}

[[gnu::noinline]] std::vector<uint32_t> edgesOf(bool which) {
  std::ignore = takeEdges();
  branch(which);
  return takeEdges();
}

TEST(Edges, TellPathsApart) {
  std::vector<uint32_t> one = edgesOf(true), other = edgesOf(false), again = edgesOf(true);
  EXPECT_NE(one, other);
  EXPECT_EQ(one, again);
}

} // namespace
} // namespace lanediff::test
