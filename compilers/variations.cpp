#include "compilers/variations.h"

#include "core/random.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {
namespace {

/// None of them excuses a wrong result.
ArrayRef<StringRef> optionsFor(Backend backend) {
  static constexpr StringRef nvptx[] = {
      "-verify-machineinstrs",
      "-nvptx-sched4reg",
      "-nvptx-fma-level=0",
      "-nvptx-no-f16-math",
      "-nvptx-no-f32x2",
      "-nvptx-mad-wide-opt",
      "-nvptx-early-byval-copy",
      "-nvptx-force-min-byval-param-align",
      "-disable-nvptx-load-store-vectorizer",
      "-disable-nvptx-require-structured-cfg",
  };
  static constexpr StringRef amdgpu[] = {
      "-verify-machineinstrs",
      "-amdgpu-atomic-optimizer-strategy=DPP",
      "-amdgpu-atomic-optimizer-strategy=None",
      "-amdgpu-codegenprepare-disable-idiv-expansion",
      "-amdgpu-codegenprepare-expand-div64",
      "-amdgpu-codegenprepare-force-break-large-phis",
      "-amdgpu-codegenprepare-widen-constant-loads",
      "-amdgpu-early-ifcvt",
      "-amdgpu-enable-vopd=0",
      "-amdgpu-ir-lower-kernel-arguments=0",
      "-amdgpu-load-store-vectorizer=0",
      "-amdgpu-lower-module-lds-strategy=table",
      "-amdgpu-mfma-vgpr-form=0",
      "-amdgpu-mfma-vgpr-form=1",
      "-amdgpu-prealloc-sgpr-spill-vgprs",
      "-amdgpu-s-branch-bits=7",
      "-amdgpu-scalar-ir-passes=0",
      "-amdgpu-sdwa-peephole=0",
      "-amdgpu-set-wave-priority",
      "-amdgpu-spill-sgpr-to-vgpr=0",
      "-amdgpu-spill-vgpr-to-agpr=0",
      "-amdgpu-use-amdgpu-trackers",
      "-amdgpu-use-divergent-register-indexing",
      "-disable-promote-alloca-to-lds",
      "-disable-promote-alloca-to-vector",
      "-enable-ipra=0",
      "-enable-misched=0",
      "-structurizecfg-skip-uniform-regions",
  };
  return backend == Backend::NVPTX ? ArrayRef(nvptx) : ArrayRef(amdgpu);
}

std::string anyPipeline(Random& random) {
  static constexpr StringRef whole[] = {"default<O1>", "default<O3>", "default<O3>",
                                        "default<Os>", "default<Oz>", "lto<O2>"};
  static constexpr StringRef single[] = {
      "instcombine<no-verify-fixpoint>",
      "aggressive-instcombine",
      "instsimplify",
      "vector-combine",
      "sroa",
      "gvn",
      "early-cse<memssa>",
      "sccp",
      "bdce",
      "dse",
      "memcpyopt",
      "reassociate",
      "simplifycfg<switch-to-lookup;sink-common-insts;hoist-common-insts>",
      "jump-threading",
      "correlated-propagation",
      "constraint-elimination",
      "loop-mssa(licm)",
      "loop(indvars)",
      "loop(loop-rotate)",
      "loop(loop-idiom)",
      "loop-unroll",
      "loop-vectorize",
      "slp-vectorizer",
      "load-store-vectorizer",
      "scalarizer",
      "infer-address-spaces",
      "infer-alignment",
      "separate-const-offset-from-gep",
      "slsr",
      "nary-reassociate",
      "float2int",
      "div-rem-pairs",
      "sink",
      "tailcallelim",
      "speculative-execution",
      "flatten-cfg",
      "lower-switch"};
  if (random.below(2) == 0) return whole[random.below(std::size(whole))].str();
  SmallVector<std::string> passes;
  for (uint64_t left = 1 + random.below(5); left > 0; --left)
    passes.push_back(("function(" + single[random.below(std::size(single))] + ")").str());
  return join(passes, ",");
}

/// At the outermost commas.
SmallVector<StringRef> passesIn(StringRef pipeline) {
  SmallVector<StringRef> passes;
  size_t start = 0;
  int depth = 0;
  for (auto [position, c] : enumerate(pipeline)) {
    depth += (c == '(' || c == '<') - (c == ')' || c == '>');
    if (c == ',' && depth == 0)
      passes.push_back(pipeline.slice(std::exchange(start, position + 1), position));
  }
  passes.push_back(pipeline.substr(start));
  return passes;
}

} // namespace

Configuration varied(Configuration configuration, uint64_t seed, uint64_t turn) {
  Random random(seed);
  if (random.below(3) == 0 && configuration.passes != noPasses)
    configuration.passes = anyPipeline(random);
  ArrayRef<StringRef> options = optionsFor(configuration.target.backend);
  if (random.below(5) == 0)
    configuration.compiler = configuration.compiler.with({options[turn % options.size()].str()});
  return configuration;
}

std::vector<Configuration> plainerThan(const Configuration& configuration) {
  std::vector<Configuration> plainer;
  for (const std::string& option : configuration.compiler.options)
    if (is_contained(optionsFor(configuration.target.backend), option))
      llvm::erase(plainer.emplace_back(configuration).compiler.options, option);
  SmallVector<StringRef> passes = passesIn(configuration.passes);
  for (size_t dropped = 0; passes.size() > 1 && dropped < passes.size(); ++dropped) {
    SmallVector<StringRef> rest = passes;
    rest.erase(rest.begin() + dropped);
    plainer.emplace_back(configuration).passes = join(rest, ",");
  }
  return plainer;
}

} // namespace lanediff
