#include "process/subprocess.h"

#include <gmock/gmock.h>

#include <csignal>
#include <unistd.h>

namespace lanediff::process {
namespace {

using Cause = Death::Cause;

std::string obey(llvm::StringRef order) {
  static unsigned served = 0;
  static bool isDamaged = false;
  if (order == "abort" || std::exchange(isDamaged, order == "damage")) {
    fputs("last words", stderr);
    abort();
  }
  if (order == "exit") _exit(7);
  if (order == "sleep") pause();
  if (order == "spin")
    for (volatile bool forever = true; forever;) {
    }
  if (order == "eat") return std::string(size_t{1} << 30, 'x').substr(5, 1);
  if (order == "pid") return std::to_string(getpid());
  return order.str() + std::to_string(++served);
}

std::string answer(Subprocess& worker, llvm::StringRef order) {
  return std::get<std::string>(worker.call(order).outcome);
}

Death death(Subprocess& worker, llvm::StringRef order) {
  return std::get<Death>(worker.call(order).outcome);
}

TEST(Subprocess, DoesNotBlameARequestForAnEarlierOnesDamage) {
  Subprocess worker(obey, {});
  auto outcome = [&](llvm::StringRef order) {
    return worker.callUntainted(order, [](const Death&) { return true; }).outcome;
  };
  EXPECT_EQ(answer(worker, "damage"), "damage1");
  EXPECT_EQ(std::get<std::string>(outcome("a")), "a1");
  EXPECT_EQ(std::get<Death>(outcome("abort")).describe(), "SIGABRT");
  EXPECT_EQ(answer(worker, "damage"), "damage1");
  EXPECT_EQ(death(worker, "a").describe(), "SIGABRT");
}

TEST(Subprocess, KeepsStateUntilItDies) {
  Subprocess worker(obey, {});
  std::string large(3 << 20, '\0');
  EXPECT_EQ(answer(worker, "a"), "a1");
  EXPECT_TRUE(answer(worker, large) == large + "2");
  Death aborted = death(worker, "abort");
  EXPECT_EQ(aborted.describe(), "SIGABRT");
  EXPECT_EQ(aborted.log, "last words");
  EXPECT_EQ(answer(worker, "a"), "a1");
  EXPECT_EQ(death(worker, "exit").describe(), "exit status 7");
}

TEST(Subprocess, IsHeldToItsLimits) {
  Subprocess computing(obey, {.cpuTime = Seconds(0.05)});
  EXPECT_EQ(death(computing, "spin").cause, Cause::Deadline);
  Subprocess waiting(obey, {});
  EXPECT_EQ(std::get<Death>(waiting.call("sleep", Seconds(0.05)).outcome).cause, Cause::Deadline);
  Subprocess hungry(obey, {.memoryBytes = 64 << 20});
  EXPECT_THAT(death(hungry, "eat").log, testing::HasSubstr("bad_alloc"));
  EXPECT_EQ(answer(hungry, "a"), "a1");
}

TEST(Subprocess, IsNotBlamedForAKillFromOutside) {
  Subprocess worker(obey, {});
  kill(std::stoi(answer(worker, "pid")), SIGKILL);
  EXPECT_EQ(answer(worker, "a"), "a1");
}

TEST(Subprocess, LeavesInterruptsToItsParent) {
  Subprocess worker(obey, {});
  std::string pid = answer(worker, "pid");
  kill(std::stoi(pid), SIGINT);
  EXPECT_EQ(answer(worker, "pid"), pid);
}

} // namespace
} // namespace lanediff::process
