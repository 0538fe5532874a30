#include "compilers/canaries.h"

#include "compilers/retarget.h"
#include "formats/ir_reader.h"

using namespace llvm;

namespace lanediff {
namespace {

/// Only whether the code changes is looked at, so a newer version may choose other instructions.
struct Canary {
  StringLiteral name;
  /// With `with` or `without` in the place of each $.
  StringLiteral attributes, body, with, without;
  std::optional<Backend> onlyOn;
};

/// Several operations, so that a bug in one of them is left for the campaign to find.
constexpr StringLiteral arithmetic = R"(
  %x = load float, ptr addrspace(1) %in
  %sum = fadd float %x, 1.5
  %product = fmul float %sum, %x
  %quotient = fdiv float %product, %sum
  store float %quotient, ptr addrspace(1) %out)";

constexpr StringLiteral atomics = R"(
  %x = load atomic i32, ptr addrspace(1) %in $, align 4
  fence $
  %old = atomicrmw add ptr addrspace(1) %out, i32 %x $)";

constexpr Canary canaries[] = {
    {"the denormal mode", "$", arithmetic, R"("denormal-fp-math"="preserve-sign,preserve-sign")",
     ""},
    {"the denormal mode of float", "$", arithmetic,
     R"("denormal-fp-math-f32"="preserve-sign,preserve-sign")", ""},
    {"the block scope", "", atomics, R"(syncscope("block") seq_cst)", "seq_cst"},
    {"the device scope", "", atomics, R"(syncscope("device") seq_cst)", "seq_cst"},
    {"an atomic's ordering", "", R"(
       %x = load atomic i32, ptr addrspace(1) %in $, align 4
       store i32 %x, ptr addrspace(1) %out)",
     "acquire", "monotonic"},
    {"a fast-math flag", "", R"(
       %x = load float, ptr addrspace(1) %in
       %quotient = fdiv $ float 1.5, %x
       store float %quotient, ptr addrspace(1) %out)",
     "afn", ""},
    {"the bound on a block's size", "$", arithmetic, R"("nvvm.maxntid"="64")", "", Backend::NVPTX},
    {"the bound on a block's size", "$", arithmetic, R"("amdgpu-flat-work-group-size"="1,64")", "",
     Backend::AMDGPU},
};

std::string kernelOf(const Canary& canary, StringRef filling, const Target& target) {
  std::string pattern = ("define ptx_kernel void @canary(ptr addrspace(1) %in, "
                         "ptr addrspace(1) %out) " +
                         canary.attributes + " {" + canary.body + "\nret void\n}")
                            .str();
  LLVMContext context;
  std::unique_ptr<Module> module = cantFail(
      parseModule(join(SmallVector<StringRef>(split(pattern, '$')), filling), "canary", context));
  return printModule(*cantFail(retarget(*module->getFunction("canary"), target)));
}

enum class Effect { Changes, ChangesNothing, Fails };

/// A crash is for the campaign to find. An error means that the compiler refuses the kernel.
Expected<Effect> effectOf(const Canary& canary, Compiler& compiler,
                          const Configuration& configuration) {
  std::vector<std::string> codes;
  for (StringRef filling : {canary.with, canary.without}) {
    Expected<Compilation> result =
        compiler.compile(kernelOf(canary, filling, configuration.target), configuration);
    if (!result) return result.takeError();
    if (const auto* refusal = failureAs<Unsupported>(result->failure))
      return createStringError(refusal->what);
    if (result->failure) return Effect::Fails;
    codes.push_back(std::move(result->code.bytes));
  }
  return codes.front() == codes.back() ? Effect::ChangesNothing : Effect::Changes;
}

Error check(const Canary& canary, Compiler& compiler, const Configuration& configuration) {
  Expected<Effect> effect = effectOf(canary, compiler, configuration);
  if (effect && *effect != Effect::ChangesNothing) return Error::success();
  std::string problem = effect ? "it ignores " + canary.name.str() : toString(effect.takeError());

  Configuration linked{configuration.target, configuration.opt, configuration.passes};
  if (expectedToOptional(effectOf(canary, compiler, linked)) != Effect::Changes)
    return Error::success();
  return createStringError(
      formatv("LLVM {0} in {1} does not read kernels as LLVM {2} means them, so its results would "
              "mislead. For {3}: {4}",
              configuration.compiler.version, configuration.compiler.bindir, LLVM_VERSION_MAJOR,
              configuration.name(), problem));
}

} // namespace

Error checkCanaries(const Toolchain& compiler, ArrayRef<Target> targets, CompilerLimits limits) {
  if (compiler.major() <= LLVM_VERSION_MAJOR) return Error::success();
  Compiler trial(limits);
  // A user's options may turn a mode off on purpose.
  Toolchain plain{compiler.bindir, compiler.version};
  for (const Target& target : targets)
    for (const Canary& canary : canaries)
      if (canary.onlyOn.value_or(target.backend) == target.backend)
        // What is lost in reading is lost by opt or by llc, and this goes through both.
        if (Error error = check(canary, trial, {target, CodeGenOptLevel::Default, "verify", plain}))
          return error;
  return Error::success();
}

} // namespace lanediff
