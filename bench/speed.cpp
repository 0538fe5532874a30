// Prints the ratios of docs/speed.md. Usage: bench_speed [--llvm] [KERNELS]
#include "bench/tools.h"
#include "campaign/settings.h"
#include "compilers/commands.h"
#include "formats/case_file.h"
#include "generators/feature_source.h"
#include "judge/judge.h"
#include "process/cpu_time.h"
#include "reports/text/result.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <nlohmann/json.hpp>

#include <fstream>

using namespace lanediff;
using namespace llvm;
using process::Seconds;

namespace {

const ExitOnError must("bench_speed: ");
constexpr uint64_t seed = 1;
constexpr std::array processors{"sm_90", "gfx942"};
constexpr const char* basicProfiles =
    "--profile=widths,cached-loads,atomics,floats,control-flow,lanes,memory,calls,"
    "orderings,nvvm-builtins,amdgcn-builtins,elementwise";

void show(const Twine& what, double figure, StringRef goal) {
  outs() << formatv("{0,-56} {1,8:f2}   {2}\n", what.str(), figure, goal);
  outs().flush();
}

using bench::runLlvmTool;

/// Of this process and of the programs that `work` runs.
Seconds cpuTimeOf(function_ref<void()> work) {
  Seconds start = process::totalCpuTime();
  work();
  return process::totalCpuTime() - start;
}

struct CampaignRun {
  Seconds wallTime;
  double compilerShare;
};

/// A campaign in a folder that lasts as long as this.
class Campaign {
public:
  explicit Campaign(std::string flag = "") : flag(std::move(flag)) {
    must(errorCodeToError(sys::fs::createUniqueDirectory("lanediff-speed", folder)));
  }
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;
  ~Campaign() { std::ignore = sys::fs::remove_directories(folder); }

  /// Goes on until it has that many kernels. Returns the CPU time of all its processes.
  Seconds runUpTo(unsigned kernels, unsigned jobs = 1) {
    std::vector<std::string> words{
        LANEDIFF_BINARY,
        "fuzz",
        "--no-triage",
        "--no-ptxas",
        "--executor=emulator",
        "--target=" + join(std::vector<StringRef>(processors.begin(), processors.end()), ","),
        formatv("--seed={0}", seed),
        formatv("--count={0}", kernels),
        formatv("--jobs={0}", jobs),
        formatv("--out={0}", folder)};
    if (!flag.empty()) words.push_back(flag);
    process::ToolRun run = process::runTool(words, "", {});
    if (run.death) must(createStringError(run.death->describeWithLog()));
    return run.cpuTime;
  }

  nlohmann::json summary() const {
    return nlohmann::json::parse(std::ifstream((folder + "/summary.json").str()));
  }

private:
  std::string flag;
  SmallString<64> folder;
};

CampaignRun runCampaign(unsigned kernels, unsigned jobs, std::string flag = "") {
  Campaign campaign(std::move(flag));
  auto start = std::chrono::steady_clock::now();
  campaign.runUpTo(kernels, jobs);
  Seconds wallTime = std::chrono::steady_clock::now() - start;
  nlohmann::json cpu = campaign.summary()["cpu_seconds"];
  return {wallTime, cpu["compile"].get<double>() / cpu["total"].get<double>()};
}

void measureCampaigns(unsigned kernels) {
  CampaignRun one = runCampaign(kernels, 1), two = runCampaign(kernels, 2);
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  show("Share of a campaign's CPU time in the compiler", one.compilerShare, "at least 0.85");
  show("The same with the basic profiles", runCampaign(kernels, 2, basicProfiles).compilerShare,
       "at least 0.85");
  show("Two jobs against one", one.wallTime / two.wallTime, "at least 1.8");
  show("Largest process, in MiB", double(usage.ru_maxrss) / 1024, "under 500");
}

/// The two take turns, so that a change in the machine's speed meets both.
void measureOutsideLlvm(unsigned kernels) {
  constexpr unsigned turns = 4;
  Campaign linked, outside("--llvm=" LANEDIFF_LLVM_BINDIR);
  Seconds linkedTime{}, outsideTime{};
  for (unsigned turn = 1; turn <= turns; ++turn) {
    linkedTime += linked.runUpTo(divideCeil(kernels * turn, turns));
    outsideTime += outside.runUpTo(divideCeil(kernels * turn, turns));
  }
  show("--llvm against the linked LLVM", outsideTime / linkedTime, "at most 1.5");
  nlohmann::json ours = linked.summary(), theirs = outside.summary();
  int64_t differences = 0;
  for (const auto& [verdict, count] : ours["verdicts"].items())
    differences += std::abs(count.get<int64_t>() - theirs["verdicts"][verdict].get<int64_t>());
  show(formatv("Differences in the counts of their {0} verdicts", ours["runs"].dump()),
       double(differences), "0");
}

void compileBySpawning(const std::string& ir, const Configuration& configuration) {
  std::optional<std::string> text = ir;
  if (configuration.passes != noPasses)
    text = runLlvmTool("opt", optArguments(configuration, ir), ir);
  Backend backend = configuration.target.backend;
  if (text) text = runLlvmTool("llc", llcArguments(configuration, ir, outputOf(backend)), *text);
  if (text && backend == Backend::AMDGPU)
    runLlvmTool("ld.lld", {"-shared", "/dev/stdin", "-o", "-"}, *text);
}

void measureAgainstSpawning(unsigned kernels) {
  generators::Recipe recipe{must(generators::profilesNamed({}))};
  for (const char* processor : processors) recipe.targets.push_back(must(Target::parse(processor)));
  Settings settings = campaign::withDefaults({.seed = seed}, recipe.targets);
  generators::FeatureSource source(recipe, seed);
  Judge judge;
  std::vector<std::pair<std::string, Configuration>> inputs;
  Seconds start = process::ownCpuTime();
  for (unsigned index = 0; index < kernels; ++index) {
    SourcedCase kernel = must(source.produce(index));
    for (const Configuration& configuration :
         campaign::configurationsFor(settings, {}, kernel, index)) {
      PreparedCase prepared =
          must(judge.prepare(*kernel.module, kernel.launch, configuration.target));
      must(judge.judge(prepared, configuration));
      inputs.emplace_back(std::move(prepared.ir), configuration);
    }
  }
  Seconds wholeJob = process::ownCpuTime() - start + judge.costs.compile;
  Seconds spawning = cpuTimeOf([&] {
    for (const auto& [ir, configuration] : inputs) compileBySpawning(ir, configuration);
  });
  show("Spawning the tools against the whole job", spawning / wholeJob, "above 1, aiming at 2.5");
}

constexpr const char* loop = R"(
define i32 @mix(i32 %first, i32 %trips) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %x = phi i32 [%first, %entry], [%sum, %loop]
  %product = mul i32 %x, 1664525
  %high = lshr i32 %product, 13
  %mixed = xor i32 %product, %high
  %sum = add i32 %mixed, %i
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %trips
  br i1 %again, label %loop, label %done
done:
  ret i32 %sum
}
)";

/// The loop in blocks of 128 threads, `repeats` times over.
Costs costsOfLoop(StringRef processor, unsigned blocks, unsigned trips, unsigned repeats = 1) {
  std::string text = formatv(R"(; LANEDIFF: {{"grid": [{0}], "block": [128],
; LANEDIFF: "args": [{{"type": "i32", "count": {1}}, {2}]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %out, i32 %trips) {{
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %start = mul i32 %block, 128
  %id = add i32 %start, %thread
  %result = call i32 @mix(i32 %id, i32 %trips)
  %mine = getelementptr i32, ptr %out, i32 %id
  store i32 %result, ptr %mine
  ret void
})",
                             blocks, blocks * 128, trips);
  CaseFile input = must(parseCase(text + loop, "loop.ll"));
  Target target = must(Target::parse(processor));
  Judge judge;
  for (unsigned repeat = 0; repeat < repeats; ++repeat) {
    Result result =
        must(judge.judge(must(judge.prepare(*input.module, *input.launch, target)), {target}));
    if (result.failure) must(createStringError(reports::describe(result)));
  }
  return judge.costs;
}

Seconds costInLli(unsigned trips) {
  std::string main =
      formatv("define i32 @main() {{\n call i32 @mix(i32 1, i32 {0})\n ret i32 0\n}", trips);
  return cpuTimeOf([&] {
    if (!runLlvmTool("lli", {"-force-interpreter"}, main + loop))
      must(createStringError("lli failed"));
  });
}

/// A machine's pace drifts, so both sides of a ratio are timed anew in each round.
double medianOf(function_ref<double()> round) {
  std::array<double, 7> results{};
  std::ranges::generate(results, round);
  sort(results);
  return results[results.size() / 2];
}

void measureInterpreters() {
  constexpr unsigned blocks = 4, trips = 2000, allTrips = blocks * 128 * trips, tenfold = 10;
  auto base = [&](StringRef processor, Seconds Costs::* account) {
    return costsOfLoop(processor, blocks, trips, tenfold).*account / tenfold;
  };
  auto showGrowth = [&](const Twine& who, StringRef processor, Seconds Costs::* account) {
    auto growth = [&](unsigned allBlocks, unsigned eachTrips) {
      return medianOf([&] {
        return costsOfLoop(processor, allBlocks, eachTrips).*account / base(processor, account);
      });
    };
    show(who + " with ten times the threads", growth(blocks * tenfold, trips), "at most 12");
    show(who + " with ten times the instructions", growth(blocks, trips * tenfold), "at most 12");
  };
  double againstLli = medianOf([&] {
    return (costInLli(allTrips) - costInLli(1)) / base(processors.front(), &Costs::reference);
  });
  show("The reference against lli -force-interpreter", againstLli, "at least 30");
  showGrowth("The reference", processors.front(), &Costs::reference);
  for (StringRef processor : processors)
    showGrowth("The " + processor + " emulator", processor, &Costs::execute);
}

} // namespace

int main(int argc, char** argv) try {
  unsigned kernels = 1000;
  ArrayRef<char*> words = ArrayRef(argv, argc).drop_front();
  bool isOnlyOutside = !words.empty() && StringRef(words.front()) == "--llvm";
  if (isOnlyOutside) words = words.drop_front();
  if (words.size() > 1 || (!words.empty() && StringRef(words.front()).getAsInteger(10, kernels)))
    must(createStringError("usage: bench_speed [--llvm] [KERNELS]"));
  if (isOnlyOutside) {
    measureOutsideLlvm(kernels);
    return 0;
  }
  if (kernels > 0) {
    measureCampaigns(kernels);
    measureOutsideLlvm(kernels);
    measureAgainstSpawning(kernels);
  }
  measureInterpreters();
} catch (const std::exception& error) {
  errs() << error.what() << '\n';
  return 1;
}
