// Of the kernels that pass and have an `s_nop`, how many fail without any. Takes a count and
// targets.
#include "bench/tools.h"
#include "generators/generator.h"
#include "judge/judge.h"

using namespace llvm;

namespace lanediff::bench {
namespace {

const ExitOnError orExit("hazards: ");

void measure(const Target& target, uint64_t count) {
  generators::Recipe recipe{orExit(generators::profilesNamed({}, target)), {target}};
  Judge judge;
  unsigned held = 0, failed = 0;
  for (uint64_t index = 0; index < count; ++index) {
    generators::Generated kernel = generators::generate(recipe, /*seed=*/1, index);
    PreparedCase prepared = orExit(judge.prepare(*kernel.module, kernel.launch, target));
    std::optional<std::string> sound = runLlvmTool(
        "llc", {"-O2", "-disable-symbolication", "-mcpu", target.processor}, prepared.ir);
    if (!sound) continue;
    std::string without;
    for (StringRef line : split(*sound, '\n'))
      if (!line.starts_with("\ts_nop")) without.append(line).append("\n");
    if (sound->find("\ts_nop") == std::string::npos ||
        verdictOfAssembly(judge, prepared, *sound) != Verdict::Pass)
      continue;
    ++held;
    failed += verdictOfAssembly(judge, prepared, without) == Verdict::WrongCode;
  }
  outs() << formatv("{0}: {1} of the {2} kernels with an s_nop fail without\n", target.name(),
                    failed, held);
}

} // namespace
} // namespace lanediff::bench

int main(int count, char** arguments) {
  using namespace lanediff;
  uint64_t kernels = 0;
  if (count < 3 || !to_integer(arguments[1], kernels)) {
    errs() << "usage: bench_hazards KERNELS TARGET...\n";
    return 2;
  }
  for (const char* name : ArrayRef(arguments, count).drop_front(2))
    bench::measure(bench::orExit(Target::parse(name)), kernels);
}
