// Running catches each weakening of a message that the memory model does not allow.
#include "bench/weakening.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

namespace lanediff::bench {
namespace {

/// What LLVM emits although these kernels do not need it.
struct Spare {
  llvm::StringRef target, message, instruction;
  const char* why;
};

constexpr Spare spares[] = {
    {"gfx942", "in a block", "sc0", "a workgroup has one L1 cache, outside TgSplit mode"},
    {"gfx942", "shared data", "sc0", "likewise"},
    {"gfx1100", "shared flag", "buffer_gl0_inv", "one is the barrier's, which only LDS crosses"},
    {"gfx1100", "shared data", "buffer_gl0_inv", "the data is not in global memory"},
    {"gfx1100", "shared data", "s_waitcnt_vscnt", "likewise"},
};

class Weakenings : public testing::TestWithParam<std::string> {};

TEST_P(Weakenings, AreCaughtUnlessTheyTakeAwayWhatIsSpare) {
  for (const Message& message : messages) {
    std::vector<Trial> trials = weakenEach(message, test::targetNamed(GetParam()));
    EXPECT_GE(llvm::count_if(trials, std::mem_fn(&Trial::isCaught)), 2) << message.name;
    for (const Trial& trial : trials)
      EXPECT_TRUE(trial.isCaught ||
                  llvm::any_of(spares,
                               [&](const Spare& spare) {
                                 return spare.target == GetParam() &&
                                        spare.message == message.name &&
                                        llvm::StringRef(trial.sound).contains(spare.instruction);
                               }))
          << message.name << ": `" << trial.weakened << "` for `" << trial.sound << '`';
  }
}

INSTANTIATE_TEST_SUITE_P(Processors, Weakenings, testing::Values("sm_90", "gfx942", "gfx1100"));

} // namespace
} // namespace lanediff::bench
