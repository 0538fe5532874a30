#include "campaign/guidance/guided_source.h"

#include "formats/json.h"
#include "generators/feature_source.h"
#include "process/message.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

#include <bitset>
#include <semaphore>
#include <thread>

using namespace llvm;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const uint8_t*, size_t));

namespace lanediff {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feedback, features, hasFailed, cpuTime)
} // namespace lanediff

namespace lanediff::campaign {

namespace {

/// libFuzzer tells 2^21 features apart, eight for each counter.
constexpr size_t counterCount = 1 << 18;
[[gnu::section("__libfuzzer_extra_counters"), gnu::used,
  gnu::retain]] std::array<uint8_t, counterCount> counters;

/// Where libFuzzer's thread and the worker's take turns.
struct Session {
  Mutator mutator;
  SeedFolder folder;
  std::string input;
  Feedback result;
  std::binary_semaphore hasInput{0}, hasResult{0};
  /// By any input, and by those that libFuzzer has been told of and so has kept.
  std::bitset<counterCount> reached, kept;
};
Session* session = nullptr;

int runInput(const uint8_t* data, size_t size) {
  StringRef input = toStringRef(ArrayRef(data, size));
  std::optional<std::vector<uint32_t>> remembered = session->folder.featuresOf(input);
  if (!remembered) {
    session->input = input;
    session->hasInput.release();
    session->hasResult.acquire();
  }
  const Feedback& reach = remembered ? Feedback{std::move(*remembered)} : session->result;
  size_t news = 0;
  bool isKept = false;
  for (uint32_t feature : reach.features) {
    size_t counter = feature % counterCount;
    news += !session->reached[counter];
    session->reached.set(counter);
    if (reach.hasFailed) continue;
    counters[counter] = 1;
    isKept |= !session->kept[counter];
    session->kept.set(counter);
  }
  session->mutator.reward(news, reach.cpuTime);
  if (isKept && !remembered) session->folder.remember(input, reach.features);
  return 0;
}

void runLibFuzzer(uint64_t seed) {
  std::vector<std::string> words{"lanediff", session->folder.inputs(),
                                 formatv("-seed={0}", seed % INT_MAX + 1),
                                 formatv("-max_len={0}", Seed::mostBytes)};
  // It only chooses inputs. Compilers die and time out elsewhere.
  for (const char* flag : {"-len_control=0", "-mutate_depth=1", "-reduce_inputs=0", "-reload=30",
                           "-timeout=0", "-report_slow_units=100000", "-rss_limit_mb=0",
                           "-detect_leaks=0", "-verbosity=0", "-handle_int=0", "-handle_term=0",
                           "-handle_segv=0", "-handle_abrt=0", "-artifact_prefix=/dev/"})
    words.emplace_back(flag);
  std::vector<char*> pointers;
  pointers.reserve(words.size());
  for (std::string& word : words) pointers.push_back(word.data());
  int count = int(pointers.size());
  char** arguments = pointers.data();
  _exit(LLVMFuzzerRunDriver(&count, &arguments, runInput));
}

/// The next input, and the CPU time that both threads took to find it.
std::string serve(const Mutator& mutator, const SeedFolder& folder, StringRef bytes) {
  std::clock_t start = std::clock();
  nlohmann::json request = process::decode(bytes);
  bool isFirst = !session;
  if (isFirst) session = new Session{mutator, folder};
  session->mutator.steering = request.at("damping");
  if (isFirst) {
    std::thread(runLibFuzzer, request.at("seed").get<uint64_t>()).detach();
  } else {
    session->result = request.at("reach");
    session->hasResult.release();
  }
  session->hasInput.acquire();
  return process::encode(std::pair(session->input, double(std::clock() - start) / CLOCKS_PER_SEC));
}

size_t write(const Seed& seed, uint8_t* into, size_t room) {
  std::string bytes = seed.encode();
  size_t size = std::min(bytes.size(), room);
  std::copy_n(bytes.begin(), size, into);
  return size;
}

Seed seedIn(const uint8_t* data, size_t size) {
  return Seed::decode(toStringRef(ArrayRef(data, size)));
}

} // namespace

GuidedSource::GuidedSource(const generators::Recipe& recipe, size_t configurations,
                           SeedFolder folder, uint64_t seed)
    : recipe(recipe), configurations(configurations), seed(seed),
      worker([mutator = Mutator(recipe, configurations), folder = std::move(folder)](
                 StringRef request) { return serve(mutator, folder, request); },
             {}) {}

Expected<SourcedCase> GuidedSource::produce(uint64_t index, const Damping& damping) {
  uint64_t randomSeed = Random(seed, index).next();
  for (int triesLeft = 2;; --triesLeft) {
    process::Reply reply = worker.call(process::encode(
        {{"damping", damping}, {"seed", randomSeed++}, {"reach", std::exchange(last, {})}}));
    if (const auto* answer = std::get_if<std::string>(&reply.outcome)) {
      auto [input, time] = process::decode(*answer).get<std::pair<std::string, process::Seconds>>();
      cpuTime += time;
      Seed chosen = Seed::decode(input);
      recipe.damping = damping;
      // The rest of the choice varies the options and the pipeline.
      return generators::sourcedFrom(generate(recipe, chosen.genome),
                                     chosen.configuration +
                                         configurations * uint32_t(xxh3_64bits(input)));
    }
    if (triesLeft == 0)
      return createStringError("libFuzzer ended: " +
                               std::get<process::Death>(reply.outcome).describeWithLog());
  }
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return write(session->mutator.mutate(seedIn(data, size), Random(seed)), data, room);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* one, size_t oneSize,
                                            const uint8_t* other, size_t otherSize, uint8_t* out,
                                            size_t room, unsigned seed) {
  return write(session->mutator.cross(seedIn(one, oneSize), seedIn(other, otherSize), Random(seed)),
               out, room);
}
// NOLINTEND(readability-identifier-naming)

} // namespace lanediff::campaign
