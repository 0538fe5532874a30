// Generated kernels, compiled and ready to run.
#pragma once

#include "compilers/compiler.h"
#include "compilers/retarget.h"
#include "core/binding.h"
#include "generators/generator.h"

#include <gmock/gmock.h>

namespace lanediff::test {

/// Alternates between -O0 and -O2, and passes over those that do not compile.
inline void
forEachGenerated(llvm::StringRef name, unsigned count,
                 llvm::function_ref<void(llvm::StringRef code, const Dispatch&)> visit) {
  Target target = cantFail(Target::parse(name));
  generators::Recipe recipe{.profiles = cantFail(generators::profilesNamed({})),
                            .targets = {target}};
  Compiler compiler;
  unsigned compiled = 0;
  for (unsigned index = 0; index < count; ++index) {
    SCOPED_TRACE(llvm::formatv("kernel {0} for {1}", index, name).str());
    generators::Generated generated = generators::generate(recipe, /*seed=*/1, index);
    std::optional module = expectedToOptional(retarget(generated.kernel(), target));
    if (!module) continue;
    std::string ir;
    llvm::raw_string_ostream(ir) << **module;
    Code code = cantFail(compiler.compile(ir, {target, llvm::CodeGenOptLevel(index % 2 * 2)})).code;
    if (code.bytes.empty()) continue;
    ++compiled;
    Dispatch dispatch =
        cantFail(bind(generated.launch, *(*module)->getFunction(generated.launch.kernel)));
    visit(code.bytes, dispatch);
  }
  EXPECT_GT(compiled, count / 2);
}

} // namespace lanediff::test
