#include "cli/executors.h"

#include "cli/parsers.h"
#include "judge/canary.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {

std::vector<Flag> Executors::after(std::vector<Flag> own) {
  Parser chooser = [this](StringRef word) -> Error {
    std::optional<Choice> named = StringSwitch<std::optional<Choice>>(word)
                                      .Case("auto", Choice::Auto)
                                      .Case("emulator", Choice::Emulator)
                                      .Case("gpu", Choice::Gpu)
                                      .Default(std::nullopt);
    if (!named) return createStringError("'" + word + "' is not auto, emulator or gpu");
    choice = *named;
    return Error::success();
  };
  own.push_back({"--executor", "auto|emulator|gpu",
                 "Where code runs (auto: a GPU that can, else the emulator)", chooser});
  own.push_back({"--gpu-timeout", "TIME", "For loading code on a GPU, and for running it (30s)",
                 timeSpan(options.timeLimit)});
  return own;
}

Flag Executors::crossCheckFlag() {
  return {"--cross-check", "", "Insist on a GPU to hold the emulator against", &needsAnyCard};
}

ExecutorOptions Executors::find(ArrayRef<Backend> backends) {
  options.insistsOnCard = choice == Choice::Gpu;
  if (choice == Choice::Emulator) return options;
  for (Backend backend : backends) {
    const DriverReport& report = reports.emplace_back(survey(backend));
    for (const gpu::Device& device : report.devices)
      options.cards.push_back(openCard(device, options.timeLimit));
    if (report.isBroken && choice == Choice::Auto)
      WithColor::warning(errs(), "lanediff")
          << nameOf(report.driver) << " is installed but does not work, so its "
          << "targets are emulated: " << report.problem << '\n';
  }
  return options;
}

Error Executors::check(ArrayRef<Target> targets) const {
  if (needsAnyCard)
    if (Error error = requireAny(targets, "--cross-check")) return error;
  if (choice != Choice::Gpu) return Error::success();
  for (const Target& target : targets)
    if (Error error = requireAny(target, "--executor gpu")) return error;
  return Error::success();
}

Error Executors::requireAny(ArrayRef<Target> targets, StringRef asker) const {
  if (any_of(targets, [&](const Target& target) { return options.deviceFor(target); }))
    return Error::success();
  if (choice == Choice::Emulator)
    return createStringError(asker + " needs a GPU, not --executor emulator");
  std::string message = formatv("{0}: no GPU can run {1}", asker,
                                join(map_range(targets, std::mem_fn(&Target::name)), " or "));
  for (const DriverReport& report : reports)
    message += formatv(
        "\n  {0}: {1}", nameOf(report.driver),
        report.devices.empty()
            ? report.problem
            : "found " +
                  join(map_range(report.devices, std::mem_fn(&gpu::Device::describe)), ", "));
  return createStringError(message);
}

std::vector<Target> Executors::cardTargets() const {
  std::vector<Target> targets;
  for (const auto& card : options.cards)
    if (std::optional<Target> best = card->device.bestTarget();
        best && !is_contained(targets, *best))
      targets.push_back(*best);
  // With no card, `check` gets to say what was tried.
  return targets.empty() && choice == Choice::Gpu ? Target::defaults() : targets;
}

std::vector<Target> Executors::insteadOf(const std::vector<Target>& usual) const {
  if (choice != Choice::Gpu) return usual;
  std::vector<Target> offered = cardTargets(), targets;
  for (const Target& target : usual) {
    auto other = std::ranges::find(offered, target.backend, &Target::backend);
    if (options.deviceFor(target))
      targets.push_back(target);
    else if (other != offered.end())
      targets.push_back(*other);
  }
  return targets.empty() ? usual : targets;
}

} // namespace lanediff::cli
