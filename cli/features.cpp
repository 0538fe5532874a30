// lanediff features: lists what is generated, and what is not and why.
#include "cli/parsers.h"
#include "executors/instruction_sets.h"
#include "findings/campaign_folder.h"
#include "formats/json.h"
#include "generators/feature.h"
#include "generators/inventory.h"
#include "generators/profile.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

using generators::Construct;
using generators::InventoryEntry;

class Features : public Command {
public:
  std::vector<Flag> flags() override {
    return {
        {"--json", "", "Print one JSON object per feature, and per entry of LLVM's lists", &json},
        {"--campaign", "DIR", "Print instead the share of each family's opcodes that it executed",
         text(campaign)}};
  }

  Expected<ExitStatus> run() override {
    if (!campaign.empty()) return printOpcodes();
    printFeatures();
    std::vector<InventoryEntry> entries = generators::takeInventory();
    if (!json) printSummary(entries);
    for (const InventoryEntry& entry : json ? ArrayRef(entries) : ArrayRef<InventoryEntry>())
      outs() << printJson(
          {{"kind", nameOf(entry.kind).str()},
           {"name", entry.name},
           {"generated", entry.isGenerated},
           {"reason", entry.isGenerated ? std::nullopt : std::optional(entry.reason.str())}},
          Layout::OneLine);
    return ExitStatus::Success;
  }

private:
  void printFeatures() const {
    for (const generators::Profile& profile : generators::allProfiles()) {
      std::vector<std::string> names;
      for (generators::Family family : profile.families)
        for (const generators::Feature& feature : family) names.emplace_back(feature.name);
      if (!json) outs() << profile.name << ": " << join(names, ", ") << '\n';
      for (const std::string& name : json ? names : std::vector<std::string>())
        outs() << printJson({{"kind", "feature"},
                             {"name", name},
                             {"profile", profile.name.str()},
                             {"generated", true}},
                            Layout::OneLine);
    }
  }

  static void printSummary(ArrayRef<InventoryEntry> entries) {
    constexpr size_t mostNamed = 12;
    while (!entries.empty()) {
      Construct::Kind kind = entries.front().kind;
      ArrayRef own =
          entries.take_while([&](const InventoryEntry& one) { return one.kind == kind; });
      entries = entries.drop_front(own.size());
      MapVector<StringRef, std::vector<StringRef>> omitted;
      for (const InventoryEntry& entry : own)
        if (!entry.isGenerated) omitted[entry.reason].push_back(entry.name);
      outs() << formatv("\n{0}: {1} of {2} are generated\n", nameOf(kind),
                        count_if(own, std::mem_fn(&InventoryEntry::isGenerated)), own.size());
      for (const auto& [reason, names] : omitted)
        outs() << formatv("  {0} not: {1}\n    {2}{3}\n", names.size(), reason,
                          join(ArrayRef(names).take_front(mostNamed), ", "),
                          names.size() > mostNamed ? ", ..." : "");
    }
  }

  Expected<ExitStatus> printOpcodes() const {
    Expected<Summary> summary = findings::readSummary(campaign + "/summary.json");
    if (!summary) return summary.takeError();
    struct Opcodes {
      std::set<std::string> all, executed;
    };
    std::map<std::string, Opcodes> families;
    for (const auto& [name, opcodes] : summary->opcodes) {
      Expected<Target> target = Target::parse(name);
      if (!target) return target.takeError();
      // LLVM's table of PTX is one for all processors.
      Opcodes& family = families[target->backend == Backend::NVPTX ? "PTX" : target->familyName()];
      if (family.all.empty()) family.all = computeOpcodesOf(*target);
      for (const std::string& opcode : opcodes) family.executed.insert(plainOpcodeOf(opcode));
    }
    for (const auto& [name, family] : families) {
      std::vector<std::string> missed;
      std::ranges::set_difference(family.all, family.executed, std::back_inserter(missed));
      size_t executed = family.all.size() - missed.size();
      if (json)
        outs() << printJson({{"family", name},
                             {"opcodes", family.all.size()},
                             {"executed", executed},
                             {"missed", missed}},
                            Layout::OneLine);
      else
        outs() << formatv("{0}: {1} of {2} compute opcodes, {3:p0}\n", name, executed,
                          family.all.size(),
                          double(executed) / double(std::max<size_t>(family.all.size(), 1)));
    }
    return ExitStatus::Success;
  }

  bool json = false;
  std::string campaign;
};

} // namespace

std::unique_ptr<Command> featuresCommand() { return std::make_unique<Features>(); }

} // namespace lanediff::cli
