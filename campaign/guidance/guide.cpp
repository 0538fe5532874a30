#include "campaign/guidance/guide.h"

#include "campaign/guidance/mutator.h"
#include "process/message.h"

#include <llvm/Support/FormatVariadic.h>

#include <bitset>
#include <semaphore>
#include <thread>

using namespace llvm;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const uint8_t*, size_t));

namespace lanediff::campaign {
namespace {

/// libFuzzer tells 2^21 features apart, eight for each counter.
constexpr size_t counterCount = 1 << 18;
[[gnu::section("__libfuzzer_extra_counters"), gnu::used,
  gnu::retain]] std::array<uint8_t, counterCount> counters;

/// Where libFuzzer's thread and the worker's take turns.
struct Session {
  generators::Recipe recipe;
  SeedFolder folder;
  std::string input;
  std::vector<uint32_t> features;
  std::binary_semaphore hasInput{0}, hasFeatures{0};
  std::bitset<counterCount> reached;
};
Session* session = nullptr;

int runInput(const uint8_t* data, size_t size) {
  StringRef input = toStringRef(ArrayRef(data, size));
  std::optional<std::vector<uint32_t>> features = session->folder.featuresOf(input);
  bool isRemembered = features.has_value();
  if (!isRemembered) {
    session->input = input;
    session->hasInput.release();
    session->hasFeatures.acquire();
    features = std::move(session->features);
  }
  bool isNews = false;
  for (uint32_t feature : *features) {
    counters[feature % counterCount] = 1;
    isNews |= !session->reached[feature % counterCount];
    session->reached.set(feature % counterCount);
  }
  // libFuzzer keeps just the inputs that bring news.
  if (isNews && !isRemembered) session->folder.remember(input, *features);
  return 0;
}

void runLibFuzzer(uint64_t seed) {
  std::vector<std::string> words{"lanediff", session->folder.inputs(),
                                 formatv("-seed={0}", seed % INT_MAX + 1),
                                 formatv("-max_len={0}", Seed::mostBytes)};
  // It only chooses inputs. Compilers die and time out elsewhere.
  for (const char* flag :
       {"-len_control=0", "-mutate_depth=1", "-reduce_inputs=0", "-entropic_scale_per_exec_time=1",
        "-reload=30", "-timeout=0", "-report_slow_units=100000", "-rss_limit_mb=0",
        "-detect_leaks=0", "-verbosity=0", "-handle_int=0", "-handle_term=0", "-handle_segv=0",
        "-handle_abrt=0", "-artifact_prefix=/dev/"})
    words.emplace_back(flag);
  std::vector<char*> pointers;
  pointers.reserve(words.size());
  for (std::string& word : words) pointers.push_back(word.data());
  int count = int(pointers.size());
  char** arguments = pointers.data();
  _exit(LLVMFuzzerRunDriver(&count, &arguments, runInput));
}

std::string serve(const generators::Recipe& recipe, const SeedFolder& folder, StringRef bytes) {
  nlohmann::json request = process::decode(bytes);
  bool isFirst = !session;
  if (isFirst) session = new Session{recipe, folder};
  session->recipe.damping = request.at("damping");
  if (isFirst) {
    std::thread(runLibFuzzer, request.at("seed").get<uint64_t>()).detach();
  } else {
    request.at("features").get_to(session->features);
    session->hasFeatures.release();
  }
  session->hasInput.acquire();
  return session->input;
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

Guide::Guide(const generators::Recipe& recipe, SeedFolder folder)
    : worker([&recipe, folder = std::move(folder)](
                 StringRef request) { return serve(recipe, folder, request); },
             {}) {}

Expected<Seed> Guide::next(const Damping& damping, uint64_t randomSeed) {
  for (int triesLeft = 2;; --triesLeft) {
    process::Reply reply =
        worker.call(process::encode({{"damping", damping},
                                     {"seed", randomSeed++},
                                     {"features", std::exchange(lastFeatures, {})}}));
    cpuTime += reply.cpuTime;
    const auto* death = std::get_if<process::Death>(&reply.outcome);
    if (!death) return Seed::decode(std::get<std::string>(reply.outcome));
    if (triesLeft == 0) return createStringError("libFuzzer ended: " + death->describeWithLog());
  }
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return write(mutate(session->recipe, seedIn(data, size), Random(seed)), data, room);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* one, size_t oneSize,
                                            const uint8_t* other, size_t otherSize, uint8_t* out,
                                            size_t room, unsigned seed) {
  return write(cross(session->recipe, seedIn(one, oneSize), seedIn(other, otherSize), Random(seed)),
               out, room);
}
// NOLINTEND(readability-identifier-naming)

} // namespace lanediff::campaign
