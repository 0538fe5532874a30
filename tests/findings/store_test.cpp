// From failures to findings, and from campaigns to one report.
#include "findings/finding_store.h"
#include "findings/merge.h"
#include "formats/files.h"
#include "tests/support/cases.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using namespace llvm;
using testing::ElementsAre;
using testing::IsEmpty;

namespace lanediff::test {
namespace {

const Configuration sm90{Target::defaultFor(Backend::NVPTX)};

FindingFiles failureOf(uint64_t kernel, const std::string& group = "a") {
  return {{.configuration = sm90, .group = group, .count = 1, .kernels = {kernel}},
          {.text = "original"}};
}

std::vector<Identity> identityOf(const std::string& operation) { return {{.step = {{operation}}}}; }

findings::Triaged repeatOf(const std::string& operation) {
  return {Verdict::WrongCode,
          {.shape = {operation}},
          identityOf(operation),
          {Backend::AMDGPU},
          "again"};
}

findings::Triaged reducedTo(const std::string& operation, const std::string& id,
                            unsigned size = 4) {
  findings::Triaged triaged = repeatOf(operation);
  triaged.files = {{.id = id,
                    .configuration = sm90,
                    .detail = id,
                    .signature = triaged.signature,
                    .identities = triaged.identities,
                    .backends = {Backend::NVPTX},
                    .analysis = Analysis{size}},
                   {.text = id},
                   "original"};
  return triaged;
}

findings::KnownBug knownBug(const std::string& name, const std::string& operation) {
  return {name, {.shape = {operation}}, identityOf(operation)};
}

/// A campaign's folder, with no workers.
struct Campaign {
  Campaign(const std::string& path, uint64_t seed = 0)
      : folder(unwrap(findings::CampaignFolder::open(path))),
        summary{
            {.seed = seed, .targets = {sm90.target}, .opts = {sm90.opt}, .passes = {sm90.passes}}} {
  }

  void triage(uint64_t kernel, findings::Triaged triaged, bool isCutShort = false) {
    cantFail(store.file(failureOf(kernel), {"feature"}, isCutShort));
    std::string id = store.takePending([](auto&) { return true; })->finding.id;
    cantFail(store.resolve(id, std::move(triaged)));
    cantFail(store.save());
  }

  findings::CampaignFolder folder;
  Summary summary;
  unsigned repeats = 0;
  findings::FindingStore store{folder, summary, {.repeated = [this](auto) { ++repeats; }}};
};

TEST(FindingStore, SavesAFailureBeforeTriageAndHandsItOutOnce) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  cantFail(campaign.store.file(failureOf(7), {}));
  std::string id = campaign.summary.pending.at(0).finding.id;
  EXPECT_EQ(box.read("out/pending/" + id + "/original.ll"), "original");
  EXPECT_EQ(campaign.summary.newFindings(), 1U);
  EXPECT_FALSE(campaign.store.takePending([](auto&) { return false; }));
  EXPECT_TRUE(campaign.store.takePending([](auto&) { return true; }));
  EXPECT_FALSE(campaign.store.takePending([](auto&) { return true; }));
}

TEST(FindingStore, CountsARepeatWithItsFindingAndSweepsItsCase) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.triage(1, reducedTo("frem", "one"));
  campaign.triage(2, repeatOf("frem"));
  campaign.triage(3, reducedTo("sdiv", "other"));
  EXPECT_THAT(namesIn(box.path("out/findings")), ElementsAre("one", "other"));
  EXPECT_EQ(box.readJson("out/findings/one/finding.json")["kernels"], nlohmann::json({1, 2}));
  EXPECT_EQ(campaign.repeats, 1U);
  EXPECT_FALSE(sys::fs::exists(box.path("out/pending")));
}

TEST(FindingStore, KeepsAFewRepeatsAndTheirBackends) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.triage(0, reducedTo("frem", "one"));
  for (uint64_t kernel = 1; kernel < 6; ++kernel) campaign.triage(kernel, repeatOf("frem"));
  nlohmann::json finding = box.readJson("out/findings/one/finding.json");
  EXPECT_EQ(finding["repeats"], 3);
  EXPECT_EQ(finding["backends"], nlohmann::json({"nvptx", "amdgpu"}));
  EXPECT_EQ(box.read("out/findings/one/repeat-3.ll"), "again");
  EXPECT_FALSE(sys::fs::exists(box.path("out/findings/one/repeat-4.ll")));
}

TEST(FindingStore, NeverTakesAFindingInDoubtForAKnownOneOrARepeat) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.store.learn({.bugs = {knownBug("inexact", "frem"),
                                 knownBug("narrowed", "sdiv"),
                                 {"in-doubt", {.shape = {"frem", "loop"}}}}});
  for (uint64_t kernel : {1, 2}) {
    findings::Triaged cut = reducedTo("frem", "cut");
    cut.identities = cut.files->finding.identities = {};
    campaign.triage(kernel, cut);
  }
  EXPECT_EQ(campaign.summary.newFindings(), 2U);
  EXPECT_THAT(campaign.summary.findings[0].similar, ElementsAre("inexact", "in-doubt"));
}

TEST(FindingStore, KeepsAFlakyFailureButNotAHangThatWasOnlyCutShort) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.summary.verdicts[Verdict::WrongCode] = 2;
  campaign.triage(1, {Verdict::Pass}, /*isCutShort=*/true);
  EXPECT_THAT(campaign.summary.findings, IsEmpty());
  campaign.triage(2, {Verdict::Pass});
  ASSERT_EQ(campaign.summary.findings.size(), 1U);
  EXPECT_FALSE(campaign.summary.findings[0].analysis);
  EXPECT_EQ(campaign.summary.count(Verdict::WrongCode), 1U);
}

TEST(FindingStore, WithoutTriageKeepsEightOfAGroup) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.summary.settings.triage = false;
  for (uint64_t kernel = 0; kernel < 12; ++kernel)
    cantFail(campaign.store.file(failureOf(kernel, kernel < 11 ? "a" : "b"), {}));
  ASSERT_EQ(campaign.summary.findings.size(), 9U);
  EXPECT_EQ(campaign.summary.findings[7].count, 4U);
}

TEST(FindingStore, MarksWhatIsKnownBeforeAndAfter) {
  Sandbox box;
  Campaign campaign(box.path("out"));
  campaign.triage(1, reducedTo("frem", "before"));
  campaign.store.learn({.bugs = {knownBug("inexact", "frem"), knownBug("narrowed", "sdiv")}});
  campaign.triage(2, reducedTo("sdiv", "after"));
  EXPECT_EQ(campaign.summary.newFindings(), 0U);
  EXPECT_EQ(box.readJson("out/findings/before/finding.json")["known_as"], "inexact");
  EXPECT_EQ(box.readJson("out/findings/after/finding.json")["known_as"], "narrowed");
  campaign.triage(3, reducedTo("fma", "new"));
  EXPECT_EQ(campaign.summary.newFindings(), 1U);
}

TEST(Merge, CallsNewOnlyWhatTheLastNightBrought) {
  using namespace std::chrono_literals;
  // Noon of 2 March 2026.
  constexpr std::chrono::seconds noon{1772452800};
  Sandbox box;
  auto night = [&](const char* name, std::chrono::seconds start, const char* operation,
                   std::map<std::string, Verdict> retried = {}) {
    Campaign campaign(box.path(std::string("nights/") + name), start.count());
    campaign.summary.started = start;
    campaign.summary.timeline.emplace_back();
    campaign.summary.settings.llvm = name;
    campaign.summary.retried = std::move(retried);
    campaign.triage(1, reducedTo(operation, operation));
    return unwrap(findings::merge({box.path("nights")}, box.path("report"))).summary;
  };
  night("a", noon, "frem");
  EXPECT_EQ(night("b", noon + 1h, "sdiv").newFindings(), 2U);
  EXPECT_EQ(night("c", noon + 24h, "udiv").newFindings(), 1U);
  EXPECT_EQ(night("d", noon + 48h, "frem", {{"sdiv", Verdict::Pass}}).newFindings(), 0U);

  nlohmann::json findings = box.readJson("report/summary.json")["findings"];
  EXPECT_EQ(findings[0]["first_seen"], nlohmann::json({{"date", "2026-03-02"}, {"llvm", "a"}}));
  EXPECT_EQ(findings[0]["last_seen"], nlohmann::json({{"date", "2026-03-04"}, {"llvm", "d"}}));
  EXPECT_EQ(findings[0]["fixed"], nullptr);
  EXPECT_EQ(findings[1]["fixed"]["llvm"], "d");
  EXPECT_THAT(box.read("report/index.html"), testing::HasSubstr("passes since 2026-03-04, LLVM d"));
}

TEST(Merge, TakesTheSmallestCaseUnlessTheUserHasWorkedOnAnother) {
  for (bool isAnnotated : {false, true}) {
    Sandbox box;
    auto merged = [&] {
      return unwrap(findings::merge({box.path("nights")}, box.path("report"))).summary;
    };
    Campaign(box.path("nights/1"), 1).triage(1, reducedTo("frem", "large", 9));
    merged();
    if (isAnnotated) box.write("report/findings/large/NOTES.md", "");
    Campaign(box.path("nights/2"), 2).triage(1, reducedTo("frem", "small", 3));
    EXPECT_EQ(merged().findings.at(0).count, 2U);
    EXPECT_THAT(namesIn(box.path("report/findings")), ElementsAre(isAnnotated ? "large" : "small"));
  }
}

} // namespace
} // namespace lanediff::test
