#include "campaign/statistics.h"
#include "campaign/steering.h"
#include "tests/support/cases.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using namespace llvm;
using testing::ElementsAre;

namespace lanediff::test {
namespace {

class Statistics : public testing::Test {
protected:
  /// Each run goes through the protocol, as a worker's does.
  void receive(uint64_t kernel,
               std::initializer_list<std::pair<const char*, std::optional<Failure>>> runs) {
    campaign::Answer answer;
    for (const auto& [target, failure] : runs) {
      Configuration configuration{targetNamed(target)};
      answer.runs.push_back({kernel,
                             configuration,
                             {failure},
                             FindingFiles{{.id = "id", .configuration = configuration}}});
    }
    cantFail(statistics.receive(
        {campaign::TryKernel{kernel}, campaign::decodeAnswer(encodeAnswer(answer))}));
  }

  Sandbox box;
  findings::CampaignFolder folder = unwrap(findings::CampaignFolder::open(box.path("out")));
  Summary summary;
  findings::FindingStore store{folder, summary, {}};
  campaign::Statistics statistics{summary, store, folder};
};

TEST_F(Statistics, EntersKernelsInOrder) {
  receive(1, {{"sm_90", Undefined{"a race"}}});
  EXPECT_EQ(summary.runs(), 0U);
  receive(0, {{"sm_90", std::nullopt}});
  EXPECT_EQ(summary.kernels, 2U);
  EXPECT_EQ(summary.undefined.at("a race").kernel, 1U);
}

TEST_F(Statistics, NamesATargetOnlyWhenMostOfItsRunsAreNotJudged) {
  receive(0, {{"sm_90", Hang{}}, {"gfx942", Unsupported{.what = "v_frob"}}});
  receive(1, {{"sm_90", Unsupported{}}, {"gfx942", std::nullopt}});
  EXPECT_THAT(summary.unjudgedTargets(), ElementsAre());
  receive(2, {{"sm_90", std::nullopt}, {"gfx942", Undefined{}}});
  EXPECT_THAT(summary.unjudgedTargets(), ElementsAre("gfx942"));
}

TEST_F(Statistics, ADrawnTargetWithFewRunsCountsWithItsBackend) {
  summary.settings.pool = {cantFail(Target::parse("gfx942")), cantFail(Target::parse("gfx1100"))};
  receive(0, {{"gfx942", Unsupported{}}});
  EXPECT_THAT(summary.unjudgedTargets(), ElementsAre("gfx942"));
  for (uint64_t kernel = 1; kernel <= 20; ++kernel) receive(kernel, {{"gfx1100", std::nullopt}});
  EXPECT_THAT(summary.unjudgedTargets(), ElementsAre());
  for (uint64_t kernel = 21; kernel < 30; ++kernel) receive(kernel, {{"gfx942", Unsupported{}}});
  EXPECT_THAT(summary.unjudgedTargets(), ElementsAre("gfx942"));
}

TEST_F(Statistics, FilesOneWrongValueOnceForABackend) {
  WrongValue one{.buffer = "out",
                 .writer = ThreadId{3},
                 .expected = std::vector{ExpectedFloat{1, 2}},
                 .actual = 7},
      other = one;
  other.actual = 8;
  receive(0, {{"gfx942", one}, {"gfx950", one}, {"gfx1100", other}, {"sm_90", one}});
  auto counts =
      map_range(summary.pending, [](const Pending& failure) { return failure.finding.count; });
  EXPECT_THAT(to_vector(counts), ElementsAre(2, 1, 1));
}

TEST(SteeringLog, GivesEachKernelItsDampingAgainAndStaysSmall) {
  Sandbox box;
  campaign::SteeringLog log = unwrap(campaign::SteeringLog::read(box.path("")));
  campaign::FeatureRecords records;
  std::vector<Damping> used;
  for (uint64_t kernel = 0; kernel < 20000; ++kernel) {
    records["a"] = {double(kernel), double(kernel) / 100};
    cantFail(log.advanceTo(kernel, records));
    used.push_back(*log.dampingAt(kernel));
  }
  EXPECT_NE(used[50], used.back());
  EXPECT_LT(box.readJson("steering.json")["steps"].size(), 150U);

  campaign::SteeringLog stored = unwrap(campaign::SteeringLog::read(box.path("")));
  // A campaign that was killed does its last kernels again, with other records.
  cantFail(stored.advanceTo(19000, {}));
  for (uint64_t kernel = 0; kernel < used.size(); ++kernel)
    ASSERT_EQ(*stored.dampingAt(kernel), used[kernel]) << kernel;
}

} // namespace
} // namespace lanediff::test
