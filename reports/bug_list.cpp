#include "reports/bug_list.h"

#include "reports/markdown.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr const char* introduction = R"(# Bugs in LLVM {0}

`lanediff catalog` writes this page from the records of the corpus. It has {1} bugs, {2} of them with wrong code.
Of those, {3} are everyday: their case needs only what front ends emit.

- A bug that the backends share is listed under one. "Cases" counts its witnesses.
- "Hardware" names the cards that have confirmed a case, which is so for {4}. Other wrong code was seen on the emulators.
- The causes are model-labelled, from the reduced IR, the emitted code and the ISA manuals, not from LLVM's
  source. Two cases may turn out to share one.
- None is claimed as new. LLVM's tracker has {5} of them or a similar bug. A search by keywords found nothing for {6},
  and none is on record for {7}.
- LangRef is the standard. LLVM's developers may accept some departures from it.
)";

/// Only what real hardware did counts. One card that confirms it is enough.
std::string hardwareOf(const Record& record) {
  std::set<std::string> names;
  for (const CardRun& card : record.cards)
    if (card.isHardware && card.confirms)
      names.emplace(StringRef(card.device).split('(').first.trim());
  return !names.empty()                                            ? join(names, ", ")
         : any_of(record.cards, std::mem_fn(&CardRun::isHardware)) ? "not confirmed"
                                                                   : "";
}

std::string trackerOf(const std::optional<Upstream>& upstream) {
  if (!upstream) return "";
  if (upstream->url.empty()) return "none found";
  return formatv("[{0}]({1})", nameOf(upstream->status), upstream->url);
}

/// In a table, a bar ends the cell even in code.
std::string cell(StringRef text) {
  std::string markdown;
  for (char c : asMarkdown(text))
    markdown += c == '|' && !markdown.ends_with('\\') ? "\\|" : std::string(1, c);
  return markdown;
}

std::string linkTo(StringRef path) {
  std::string link;
  for (char c : path)
    link += isAlnum(c) || StringRef("/.-_").contains(c) ? std::string(1, c)
                                                        : "%" + toHex(StringRef(&c, 1));
  return link;
}

} // namespace

std::string bugList(std::vector<ListedBug> bugs, unsigned major) {
  auto verdictOf = [&](const ListedBug& bug) {
    auto recorded = bug.record.verdicts.find(major);
    return recorded == bug.record.verdicts.end() ? Verdict::Pass : recorded->second;
  };
  erase_if(bugs, [&](const ListedBug& bug) { return !isFinding(verdictOf(bug)); });
  std::ranges::sort(bugs, {},
                    [&](const ListedBug& bug) { return std::pair(verdictOf(bug), bug.name); });
  unsigned wrong = 0, everyday = 0, confirmed = 0, linked = 0, unsought = 0;
  for (const ListedBug& bug : bugs) {
    const Record& record = bug.record;
    wrong += verdictOf(bug) == Verdict::WrongCode;
    everyday += verdictOf(bug) == Verdict::WrongCode && bug.isEveryday;
    confirmed +=
        any_of(record.cards, [](const CardRun& card) { return card.isHardware && card.confirms; });
    linked += record.upstream && !record.upstream->url.empty();
    unsought += !record.upstream;
  }
  std::string page = formatv(introduction, major, bugs.size(), wrong, everyday,
                             confirmed == 0 ? "none" : utostr(confirmed), linked,
                             bugs.size() - linked - unsought, unsought);
  for (Backend backend : allBackends) {
    page += formatv(
        "\n## {0}\n\n| Case | Verdict | Everyday | Cases | Hardware | Upstream | What is wrong |\n"
        "| --- | --- | --- | --- | --- | --- | --- |\n",
        nameOf(backend).upper());
    for (const ListedBug& bug : bugs)
      if (bug.record.configuration.target.backend == backend)
        page += formatv("| [{0}]({1}) | {2} | {3} | {4} | {5} | {6} | {7} |\n", cell(bug.name),
                        linkTo(bug.path), nameOf(verdictOf(bug)), bug.isEveryday ? "yes" : "no",
                        bug.witnesses, cell(hardwareOf(bug.record)), trackerOf(bug.record.upstream),
                        cell(bug.record.note));
  }
  return page;
}

} // namespace lanediff::reports
