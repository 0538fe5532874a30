#include "campaign/steering.h"

#include "formats/files.h"
#include "formats/summary_json.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// The share of a feature's uses that may end in a repeat before it is used less.
constexpr double tolerated = 0.001;
constexpr double leastFactor = 1.0 / 40;
/// A feature starts as if it had been used this often, with the tolerated share of repeats.
constexpr double priorUses = 100;

/// Against chance, each feature starts as if it had been due so many bugs, and had found them.
constexpr double priorDiscoveries = 4;
constexpr double leastWorth = 1.0 / 4;

std::set<std::string> distinct(ArrayRef<std::string> features) {
  return {features.begin(), features.end()};
}

/// Its bugs against those that its CPU time would have found at the usual rate.
double worthOf(const FeatureRecord& record, double usualRate) {
  return std::clamp((record.discoveries + priorDiscoveries) /
                        (record.seconds * usualRate + priorDiscoveries),
                    leastWorth, 1.0);
}

double rateOf(const FeatureRecord& record) {
  return (record.repeats + tolerated * priorUses) / (record.uses + priorUses);
}

} // namespace

void countUses(FeatureRecords& records, ArrayRef<std::string> features,
               std::chrono::duration<double> time) {
  for (const std::string& feature : features) ++records[feature].uses;
  for (const std::string& feature : distinct(features)) records[feature].seconds += time.count();
}

void credit(FeatureRecords& records, ArrayRef<std::string> features) {
  for (const std::string& feature : distinct(features)) ++records[feature].discoveries;
}

void blame(FeatureRecords& records, ArrayRef<std::string> features) {
  std::vector<double> rates;
  for (const std::string& feature : features) rates.push_back(rateOf(records[feature]));
  double total = sum_of(rates);
  for (const auto& [feature, rate] : zip(features, rates)) records[feature].repeats += rate / total;
}

Damping dampingFor(const FeatureRecords& records) {
  double discoveries = 0, seconds = 0;
  for (const FeatureRecord& record : make_second_range(records)) {
    discoveries += record.discoveries;
    seconds += record.seconds;
  }
  double usualRate = seconds > 0 ? discoveries / seconds : 0;
  Damping damping;
  for (const auto& [feature, record] : records)
    if (double factor = std::min(tolerated / rateOf(record), 1.0) * worthOf(record, usualRate);
        factor < 0.9)
      damping[feature] = std::max(factor, leastFactor);
  return damping;
}

Expected<SteeringLog> SteeringLog::read(const std::string& folder) {
  SteeringLog log;
  log.path = folder + "/steering.json";
  if (sys::fs::exists(log.path))
    if (Error error = readStored(
            log.path, [&](const nlohmann::json& json) { json.at("steps").get_to(log.steps); }))
      return error;
  return log;
}

Error SteeringLog::advanceTo(uint64_t kernel, const FeatureRecords& records) {
  constexpr uint64_t leastStep = 8, growth = 16;
  if (uint64_t last = steps.empty() ? 0 : steps.rbegin()->first;
      dampingAt(kernel) && kernel < last + std::max(leastStep, last / growth))
    return Error::success();
  steps[kernel] = dampingFor(records);
  return writeFile(path, printStored({{"steps", steps}}));
}

const Damping* SteeringLog::dampingAt(uint64_t kernel) const {
  auto after = steps.upper_bound(kernel);
  return after == steps.begin() ? nullptr : &std::prev(after)->second;
}

} // namespace lanediff::campaign
