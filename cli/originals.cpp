#include "cli/originals.h"

#include "cli/input_files.h"
#include "core/inferred_launch.h"
#include "core/processor.h"
#include "formats/files.h"
#include "generators/launches.h"
#include "generators/wrappers/plain_function.h"
#include "judge/prepared_case.h"
#include "reports/text/failure.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

using generators::Original;

/// By its record, its attribute, or the first RUN line of a test that names one that can be run.
std::optional<Target> targetNamedBy(const CaseFile& input, const Function& function,
                                    StringRef text) {
  if (input.record) return input.record->configuration.target;
  SmallVector<StringRef> names{function.getFnAttribute("target-cpu").getValueAsString()};
  for (StringRef rest : drop_begin(split(text, "-mcpu=")))
    names.push_back(rest.take_until(isSpace));
  for (StringRef name : names)
    if (std::optional<Target> target = expectedToOptional(Target::parse(name));
        target && isEmulated(*target))
      return target;
  return std::nullopt;
}

/// The first one that the reference runs to its end.
Expected<Launch> definedLaunchOf(const Function& kernel, const std::optional<Launch>& given) {
  constexpr unsigned attempts = 64;
  generators::Launches launches(kernel);
  Launch first = given.value_or(inferLaunch(kernel));
  std::string obstacle = "no launch suits it";
  for (unsigned index = 0; index < (given ? 1 : attempts); ++index) {
    Random random(/*seed=*/0, index);
    Launch launch =
        index == 0 ? first
                   : launches.withOtherValues(launches.withOtherThreads(first, random), random);
    std::optional<reference::Interpretation> run =
        generators::interpretGrowing(kernel, launch, Original::mostSteps);
    if (run && !run->failure) return launch;
    if (run && index == 0) obstacle = reports::describe(*run->failure);
  }
  return createStringError(obstacle);
}

Expected<Original> originalOf(const CaseFile& input, Function& function, const Target& target,
                              ArrayRef<Library> libraries) {
  bool isWrapped = !is_contained(kernelsOf(*input.module), &function);
  std::optional<SourcedCase> wrapper;
  std::optional<Launch> given;
  if (isWrapped) {
    if (Error error =
            wrappers::WrapperSource(function, {target}, libraries).produce(0).moveInto(wrapper))
      return error;
    given = wrapper->launch;
  } else if (input.launch && input.launch->kernel == function.getName()) {
    given = input.launch;
  }
  const Function& kernel = isWrapped ? wrapper->kernel() : function;
  Expected<std::unique_ptr<Module>> module = moduleFor(kernel, target, {.libraries = libraries});
  if (!module) return module.takeError();
  Expected<Launch> launch = definedLaunchOf(*(*module)->getFunction(kernel.getName()), given);
  if (!launch) return launch.takeError();
  return Original{printCase(**module, *launch), isWrapped};
}

/// NVVM comes first, since it serves both backends.
std::vector<Target> candidatesFor(const std::optional<Target>& named, ArrayRef<Target> targets) {
  std::vector<Target> candidates = !targets.empty() ? targets.vec()
                                   : named          ? std::vector{*named}
                                                    : Target::defaults();
  auto nvptx = find_if(candidates, [](const Target& one) { return one.backend == Backend::NVPTX; });
  if (nvptx != candidates.end()) std::rotate(candidates.begin(), nvptx, std::next(nvptx));
  return candidates;
}

} // namespace

Expected<std::vector<Original>> readOriginals(ArrayRef<std::string> paths, StringRef campaignFolder,
                                              ArrayRef<Target> targets,
                                              ArrayRef<Library> libraries) {
  Expected<std::vector<std::string>> files = irFilesIn(paths, campaignFolder);
  if (!files) return files.takeError();
  std::vector<Original> originals;
  for (const std::string& file : *files) {
    Expected<CaseFile> input = readSafely(file);
    if (!input) return input.takeError();
    std::string text = expectedToOptional(readFile(file)).value_or("");
    std::vector<Function*> functions = kernelsOf(*input->module);
    if (input->launch)
      functions = {input->module->getFunction(input->launch->kernel)};
    else
      append_range(functions, wrappers::plainFunctionsOf(*input->module));

    for (Function* function : functions) {
      std::optional<Target> named = targetNamedBy(*input, *function, text);
      std::string obstacle;
      size_t before = originals.size();
      for (const Target& target : candidatesFor(named, targets)) {
        Expected<Original> original = originalOf(*input, *function, target, libraries);
        if (!original) {
          obstacle = toString(original.takeError());
          continue;
        }
        original->target = named;
        originals.push_back(std::move(*original));
        break;
      }
      if (originals.size() == before)
        errs() << "Left out: " << file << " @" << function->getName() << ": " << obstacle << '\n';
    }
  }
  if (originals.empty())
    return createStringError("--from names no kernel or function that can be run");
  return originals;
}

} // namespace lanediff::cli
