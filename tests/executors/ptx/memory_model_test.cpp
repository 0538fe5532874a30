// The emulator shows no outcome that PTX's memory model forbids (PTX ISA 8), and some that it
// allows.
#include "formats/files.h"
#include "tests/executors/ptx/litmus.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::ptx {
namespace {

/// Threads are separated by `|`. `$` stands for the scope, and a capital for an entry of `words`.
struct Shape {
  const char *name, *code, *outcome;
};

const std::map<StringRef, StringRef> words{{"W", "st.relaxed.$"},    {"R", "ld.relaxed.$"},
                                           {"Rel", "st.release.$"},  {"Acq", "ld.acquire.$"},
                                           {"F", "fence.acq_rel.$"}, {"Sc", "fence.sc.$"}};

constexpr const char* staleMessage = R"(P1:r0 == 1 /\ P1:r1 == 0)";
constexpr const char* bothMiss = R"(P0:r0 == 0 /\ P1:r0 == 0)";
constexpr const char* staleAfterTwo = R"(P1:r0 == 1 /\ P2:r0 == 1 /\ P2:r1 == 0)";
constexpr const char* opposedReaders = R"(P2:r0 == 1 /\ P2:r1 == 0 /\ P3:r0 == 1 /\ P3:r1 == 0)";

constexpr Shape forbidden[] = {
    // Coherence, and sequential consistency per location (8.10.1, 8.10.5).
    {"CoRR", "W x, 1 | R r0, x; R r1, x", staleMessage},
    {"CoRR+weak", "W x, 1 | Acq r0, x; ld.weak r1, x", staleMessage},
    {"CoRR2", "W x, 1; W x, 2 | R r0, x; R r1, x", R"(P1:r0 == 2 /\ P1:r1 != 2)"},
    {"CoRR4", "W x, 1 | W x, 2 | R r0, x; R r1, x | R r0, x; R r1, x",
     R"(P2:r0 == 1 /\ P2:r1 == 2 /\ P3:r0 == 2 /\ P3:r1 == 1)"},
    {"CoWW", "st.weak x, 1; st.weak x, 2 | R r0, x", "x != 2"},
    {"CoRW1", "ld.weak r0, x; st.weak x, 1 | R r0, x", "P0:r0 == 1"},
    {"CoRW2", "R r0, x; W x, 1 | W x, 2", R"(P0:r0 == 2 /\ x == 2)"},
    {"CoWR", "W x, 1; R r0, x | W x, 2", R"(P0:r0 == 0 \/ (P0:r0 == 2 /\ x == 1))"},
    // Release and acquire patterns (8.8).
    {"MP", "st.weak x, 1; Rel y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+fences", "st.weak x, 1; F; W y, 1 | R r0, y; F; ld.weak r1, x", staleMessage},
    {"MP+sc", "st.weak x, 1; Sc; W y, 1 | R r0, y; Sc; ld.weak r1, x", staleMessage},
    {"MP+one-sided", "st.weak x, 1; fence.release.$; W y, 1 | R r0, y; fence.acquire.$; R r1, x",
     staleMessage},
    {"MP+release+fence", "st.weak x, 1; Rel y, 1 | R r0, y; F; ld.weak r1, x", staleMessage},
    {"MP+fence+acquire", "st.weak x, 1; F; W y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+volatile", "st.weak x, 1; F; st.volatile y, 1 | ld.volatile r0, y; F; ld.weak r1, x",
     staleMessage},
    {"MP+atom",
     "st.weak x, 1; atom.release.$.exch r0, y, 1 | atom.acquire.$.or r0, y, 0; ld.weak r1, x",
     staleMessage},
    {"MP+red", "st.weak x, 1; red.release.$.add y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+failed-cas", "st.weak x, 1; Rel y, 1 | atom.acquire.$.cas r0, y, 7, 8; ld.weak r1, x",
     staleMessage},
    {"MP+later-write", "st.weak x, 1; Rel y, 2; W y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+later-acquire", "st.weak x, 1; Rel y, 1 | R r0, y; Acq r2, y; ld.weak r1, x",
     staleMessage},
    {"MP+spin", "st.weak x, 1; Rel y, 1 | L:; Acq r0, y; beq r0, 0, L; ld.weak r1, x",
     "P1:r1 == 0"},
    {"MP+sequence", "st.weak x, 1; Rel y, 1 | red.relaxed.$.add y, 2 | Acq r0, y; ld.weak r1, x",
     R"(P2:r0 == 3 /\ P2:r1 == 0)"},
    // Causality (8.9.5, 8.10.6).
    {"WRC", "W x, 1 | R r0, x; Rel y, 1 | Acq r0, y; ld.weak r1, x", staleAfterTwo},
    {"WRC+fences", "W x, 1 | R r0, x; F; W y, 1 | R r0, y; F; R r1, x", staleAfterTwo},
    {"ISA2", "st.weak x, 1; Rel y, 1 | Acq r0, y; Rel z, 1 | Acq r0, z; ld.weak r1, x",
     staleAfterTwo},
    {"WWC", "W x, 2 | R r0, x; Rel y, 1 | Acq r0, y; W x, 1",
     R"(P1:r0 == 2 /\ P2:r0 == 1 /\ x == 2)"},
    {"S", "st.weak x, 2; Rel y, 1 | Acq r0, y; st.weak x, 1", R"(P1:r0 == 1 /\ x == 2)"},
    {"LB", "Acq r0, x; Rel y, 1 | Acq r0, y; Rel x, 1", R"(P0:r0 == 1 /\ P1:r0 == 1)"},
    {"3.LB", "Acq r0, x; Rel y, 1 | Acq r0, y; Rel z, 1 | Acq r0, z; Rel x, 1",
     R"(P0:r0 == 1 /\ P1:r0 == 1 /\ P2:r0 == 1)"},
    // The order of fence.sc (8.9.3).
    {"SB", "st.weak x, 1; Sc; ld.weak r0, y | st.weak y, 1; Sc; ld.weak r0, x", bothMiss},
    {"3.SB", "W x, 1; Sc; R r0, y | W y, 1; Sc; R r0, z | W z, 1; Sc; R r0, x",
     R"(P0:r0 == 0 /\ P1:r0 == 0 /\ P2:r0 == 0)"},
    {"R", "W x, 1; Sc; W y, 1 | W y, 2; Sc; R r0, x", R"(y == 2 /\ P1:r0 == 0)"},
    {"2+2W", "W x, 2; Sc; W y, 1 | W y, 2; Sc; W x, 1", R"(x == 2 /\ y == 2)"},
    {"RWC", "W x, 1 | R r0, x; Sc; R r1, y | W y, 1; Sc; R r0, x",
     R"(P1:r0 == 1 /\ P1:r1 == 0 /\ P2:r0 == 0)"},
    {"W+RWC", "W x, 1; Rel z, 1 | Acq r0, z; Sc; R r1, y | W y, 1; Sc; R r0, x",
     R"(P1:r0 == 1 /\ P1:r1 == 0 /\ P2:r0 == 0)"},
    {"WRR+2W", "W x, 2 | R r0, x; Sc; R r1, y | W y, 1; Sc; W x, 1",
     R"(P1:r0 == 2 /\ P1:r1 == 0 /\ x == 2)"},
    {"WRW+WR", "W x, 1 | R r0, x; Sc; W y, 1 | W y, 2; Sc; R r0, x",
     R"(P1:r0 == 1 /\ y == 2 /\ P2:r0 == 0)"},
    {"IRIW", "W x, 1 | W y, 1 | R r0, x; Sc; R r1, y | R r0, y; Sc; R r1, x", opposedReaders},
    // Atomicity (8.10.3).
    {"2.add", "atom.relaxed.$.add r0, x, 1 | red.relaxed.$.add x, 1", "x != 2"},
    {"2.cas", "atom.relaxed.$.cas r0, x, 0, 1 | atom.relaxed.$.cas r0, x, 0, 2", bothMiss},
    {"exch+store", "atom.relaxed.$.exch r0, x, 1 | W x, 2", R"(P0:r0 == 0 /\ x == 1)"},
    {"SB+atom",
     "W x, 1; atom.acq_rel.$.add r1, z, 0; R r0, y | W y, 1; atom.acq_rel.$.add r1, z, 0; R r0, x",
     bothMiss},
    {"lock",
     "A:; atom.acquire.$.cas r0, l, 0, 1; bne r0, 0, A; ld.weak r1, x; st.weak x, 1; Rel l, 0 | "
     "B:; atom.acquire.$.cas r0, l, 0, 1; bne r0, 0, B; ld.weak r1, x; st.weak x, 1; Rel l, 0",
     "P0:r1 == P1:r1"},
};

constexpr Shape allowed[] = {
    {"MP", "st.weak x, 1; W y, 1 | R r0, y; ld.weak r1, x", staleMessage},
    {"MP+release", "st.weak x, 1; Rel y, 1 | R r0, y; ld.weak r1, x", staleMessage},
    {"MP+acquire", "st.weak x, 1; W y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+relaxed", "W x, 1; W y, 1 | R r0, y; R r1, x", staleMessage},
    {"MP+early-fence", "F; st.weak x, 1; W y, 1 | Acq r0, y; ld.weak r1, x", staleMessage},
    {"MP+broken-sequence",
     "st.weak x, 1; Rel y, 1 | L:; R r0, y; beq r0, 0, L; W y, 2 | M:; Acq r0, y; bne r0, 2, M; "
     "ld.weak r1, x",
     "P2:r1 == 0"},
    {"SB", "W x, 1; F; R r0, y | W y, 1; F; R r0, x", bothMiss},
};

/// The threads are as far apart as `reach` goes.
Litmus litmusOf(const Shape& shape, StringRef scope, StringRef reach) {
  Litmus test{.isOneCluster = reach == "cluster"};
  for (StringRef code : split(shape.code, '|')) {
    Litmus::Thread thread{reach == "cta" ? 0 : unsigned(test.threads.size())};
    for (StringRef line : split(code, ';')) {
      auto [first, rest] = line.trim().split(' ');
      std::string text = (words.contains(first) ? words.at(first) : first).str();
      if (size_t at = text.find('$'); at != std::string::npos) text.replace(at, 1, scope);
      thread.code.push_back(rest.empty() ? text : (text + ' ' + rest).str());
    }
    test.threads.push_back(std::move(thread));
  }
  return test;
}

bool shows(const Litmus& test, StringRef outcome, uint64_t seeds) {
  for (uint64_t seed = 1; seed <= seeds; ++seed)
    if (std::optional<Litmus::State> state = test.run(seed); state && holds(outcome, *state))
      return true;
  return false;
}

class MemoryModel : public testing::TestWithParam<std::string> {};

TEST_P(MemoryModel, NeverShowsAForbiddenOutcome) {
  for (const Shape& shape : forbidden) {
    Litmus test = litmusOf(shape, GetParam(), GetParam());
    for (uint64_t seed = 1; seed <= 60; ++seed) {
      std::optional<Litmus::State> state = test.run(seed);
      ASSERT_TRUE(state) << shape.name << " does not end with seed " << seed;
      ASSERT_FALSE(holds(shape.outcome, *state)) << shape.name << ", seed " << seed;
    }
  }
}

TEST_P(MemoryModel, ShowsWhatWeakerCodeAllows) {
  for (const Shape& shape : allowed)
    EXPECT_TRUE(shows(litmusOf(shape, GetParam(), GetParam()), shape.outcome, 60)) << shape.name;
}

INSTANTIATE_TEST_SUITE_P(Scopes, MemoryModel, testing::Values("cta", "cluster", "gpu", "sys"));

TEST(MemoryModel, AScopeOrdersNothingBeyondIt) {
  Shape fenced{"", "st.weak x, 1; F; st.volatile y, 1 | ld.volatile r0, y; F; ld.weak r1, x"};
  Shape spinning{"", "Rel y, 1 | L:; Acq r0, y; beq r0, 0, L"};
  Shape counting{"", "atom.relaxed.$.add r0, x, 1 | atom.relaxed.$.add r0, x, 1"};
  for (auto [scope, reach] : {std::pair("cta", "cluster"), {"cta", "gpu"}, {"cluster", "gpu"}}) {
    EXPECT_TRUE(shows(litmusOf(fenced, scope, reach), staleMessage, 60)) << scope;
    EXPECT_TRUE(shows(litmusOf(counting, scope, reach), "x == 1", 1)) << scope;
    EXPECT_FALSE(litmusOf(spinning, scope, reach).run(1)) << scope;
  }
}

/// A file of the public set, and the outcome that it asks about. Absent if it has several GPUs.
std::optional<std::pair<Litmus, std::string>> parseLitmus(StringRef text) {
  Litmus test;
  auto [head, rest] = text.rsplit('{').second.split('}');
  if (head.contains("aliases") || Regex("gpu *[1-9]").match(rest)) return std::nullopt;
  for (StringRef entry : split(head, ';'))
    if (auto [name, value] = entry.split('='); !value.empty())
      test.initial[name.trim().str()] = std::stoi(value.str());

  auto [table, question] = rest.rsplit(';');
  for (auto [row, line] : enumerate(to_vector_of<StringRef>(split(table, ';'))))
    for (auto [column, cell] : enumerate(to_vector_of<StringRef>(split(line, '|'))))
      if (row == 0)
        test.threads.push_back({unsigned(std::stoi(cell.split("cta").second.str()))});
      else if (!cell.trim().empty())
        test.threads.at(column).code.push_back(cell.trim().str());
  bool isUniversal = question.contains("forall");
  std::string condition = question.split(isUniversal ? "forall" : "exists").second.str();
  return std::pair(test, isUniversal ? "~(" + condition + ")" : condition);
}

/// The folder has Dat3M's `litmus/PTX`, and the verdicts of its model, `PTXv7_5-expected.csv`.
TEST(MemoryModel, AgreesWithThePublicTests) {
  std::string folder = LANEDIFF_OUTSIDE_INPUTS "/dat3m/";
  if (!sys::fs::exists(folder)) GTEST_SKIP() << "LANEDIFF_OUTSIDE_INPUTS has no dat3m";
  std::string verdicts = test::unwrap(readFile(folder + "PTXv7_5-expected.csv"));
  unsigned forbids = 0, allows = 0, shown = 0, skipped = 0;
  for (StringRef line : split(StringRef(verdicts).trim(), '\n')) {
    auto [path, verdict] = line.trim().split(',');
    if (!path.starts_with("litmus/")) continue;
    std::string text = test::unwrap(readFile(folder + path.str()));
    try {
      auto parsed = parseLitmus(text);
      if (!parsed) throw std::invalid_argument("several GPUs or proxies");
      bool isShown = shows(parsed->first, parsed->second, 200);
      bool deniesOutcome = Regex("~ *exists|forall").match(text);
      bool isForbidden = deniesOutcome == (verdict == "1");
      EXPECT_FALSE(isForbidden && isShown) << path.str();
      ++(isForbidden ? forbids : allows);
      shown += isShown;
    } catch (const std::invalid_argument&) {
      ++skipped;
    }
  }
  EXPECT_GT(forbids, 30U);
  outs() << formatv("{0} outcomes are forbidden. Of {1} allowed, {2} are shown. {3} are skipped.\n",
                    forbids, allows, shown, skipped);
}

} // namespace
} // namespace lanediff::ptx
