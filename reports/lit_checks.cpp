#include "reports/lit_checks.h"

#include "compilers/passes.h"
#include "triage/identity/opcodes.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

/// As FileCheck sees it, and without a comment or a final semicolon.
std::string normalized(StringRef line, Backend backend) {
  SmallVector<StringRef> words;
  SplitString(line.split(backend == Backend::NVPTX ? "//" : ";").first.rtrim("; \t"), words);
  return join(words, " ");
}

std::vector<std::string> linesOf(StringRef assembly, Backend backend) {
  std::vector<std::string> lines;
  for (StringRef line : split(assembly, '\n')) {
    if (line.contains(".amdgpu_metadata")) break;
    lines.push_back(normalized(line, backend));
  }
  return lines;
}

/// With FileCheck's wildcards for its registers.
std::string withAnyRegisters(StringRef line) {
  static const Regex name("(%)[a-z]+[0-9]+|([ |(-][vsa])([0-9]+|\\[[0-9]+:[0-9]+\\])");
  std::string pattern;
  for (SmallVector<StringRef> parts; name.match(line, &parts);
       line = line.substr(parts[0].end() - line.begin()))
    pattern += formatv("{0}{1}{2}{3}", line.take_front(parts[0].begin() - line.begin()), parts[1],
                       parts[2],
                       !parts[1].empty()           ? "{{[a-z]+[0-9]+}}"
                       : parts[3].starts_with("[") ? "[{{[0-9]+:[0-9]+}}]"
                                                   : "{{[0-9]+}}");
  return pattern + line.str();
}

/// Whether it is an instruction or a label, or declares a parameter.
bool isCode(StringRef line) {
  return !line.empty() && line != "{" && line != "}" &&
         (!line.starts_with(".") || line.starts_with(".param") || line.starts_with(".LBB"));
}

class Chooser {
public:
  explicit Chooser(const triage::Diagnosis& diagnosis)
      : diagnosis(diagnosis), seen(*diagnosis.reduced), backend(seen.configuration.target.backend),
        lines(linesOf(diagnosis.contrast.wrong, backend)) {
    for (const std::string& assembly : diagnosis.contrast.right)
      right.push_back(linesOf(assembly, backend));
    Failure failure = *seen.result.failure;
    if (const triage::Trace::Step* departure = diagnosis.trace.departure())
      guilty = find(departure->instruction);
    else if (const Position* position = positionOf(failure))
      guilty = find(position->instruction);
    else if (const auto* weak = std::get_if<WeakOrdering>(&failure))
      guilty = find(weak->instruction);
    for (const triage::Trace::Step& step : diagnosis.trace.steps)
      if (std::optional<size_t> line = find(step.instruction)) traced.insert(*line);
  }

  LitChecks choose() const {
    if (std::optional<LitChecks> single = singleInstruction()) return *single;
    for (const std::set<size_t>& chosen : {data(), window()})
      if (!chosen.empty() && none_of(right, [&](const auto& code) { return holds(code, chosen); }))
        return sequenceOf(chosen);
    std::set<size_t> all = data();
    for (size_t line : seq(lines.size()))
      if (isCode(lines[line])) all.insert(line);
    return sequenceOf(all);
  }

private:
  std::optional<size_t> find(StringRef instruction) const {
    auto line = llvm::find(lines, normalized(instruction, backend));
    return line == lines.end() || line->empty() ? std::nullopt
                                                : std::optional<size_t>(line - lines.begin());
  }

  /// Where a wait or a fence is missing, no instruction is to blame by itself.
  bool lacksSomething() const {
    const auto* fault = failureAs<Fault>(seen.result.failure);
    return !seen.result.staleReads.empty() || (fault && fault->rule == Fault::Rule::Hazard) ||
           (failureAs<WeakOrdering>(seen.result.failure) && backend == Backend::AMDGPU);
  }

  bool isOfPrinter() const {
    const std::optional<Stage>& stage = diagnosis.analysis->stage;
    return stage && stage->pass == printerPassOf(seen.configuration.target);
  }

  std::optional<LitChecks> singleInstruction() const {
    if (right.empty() || lacksSomething() || isOfPrinter()) return std::nullopt;
    std::vector<std::pair<size_t, std::string>> patterns;
    auto addMnemonic = [&](size_t line) {
      if (triage::patternOf(lines[line], /*hasSelect=*/false) && !lines[line].starts_with("@"))
        patterns.emplace_back(line, getToken(lines[line]).first);
    };
    if (guilty) {
      addMnemonic(*guilty);
      // Releases spell their loads, stores and moves differently.
      if (!triage::operationsIn({getToken(lines[*guilty]).first.str()}).empty())
        patterns.emplace_back(*guilty, withAnyRegisters(lines[*guilty]));
    }
    for (size_t line : reverse(traced)) addMnemonic(line);
    std::string label = seen.prepared->launch.kernel + (backend == Backend::NVPTX ? "(" : ":");
    auto kernel = find_if(lines, [&](StringRef line) {
      return backend == Backend::NVPTX ? line.contains(".entry " + label) : line == label;
    });
    for (const auto& [line, pattern] : patterns)
      if (none_of(right, [&](ArrayRef<std::string> code) {
            return any_of(code, [&](StringRef one) {
              return StringRef(withAnyRegisters(one)).contains(pattern);
            });
          }))
        return LitChecks{pattern, line < size_t(kernel - lines.begin())};
    return std::nullopt;
  }

  /// The initializers of PTX, if they are what is wrong.
  std::set<size_t> data() const {
    std::set<size_t> chosen;
    for (const auto& [index, line] : enumerate(lines))
      if (isOfPrinter() && StringRef(line).contains(" = ")) chosen.insert(index);
    return chosen;
  }

  /// A fix changes a step of the trace, or puts something shortly before the guilty instruction.
  std::set<size_t> window() const {
    constexpr size_t before = 6;
    std::set<size_t> chosen = lacksSomething() ? std::set<size_t>() : traced, ends;
    if (guilty && (chosen.empty() || lacksSomething())) ends.insert(*guilty);
    for (const StaleRead& read : seen.result.staleReads)
      if (std::optional<size_t> line = find(read.position.instruction)) ends.insert(*line);
    for (size_t end : ends)
      for (size_t line = end + 1, taken = 0; line-- > 0 && taken <= before;)
        if (isCode(lines[line])) taken += chosen.insert(line).second;
    return chosen;
  }

  bool holds(ArrayRef<std::string> code, const std::set<size_t>& chosen) const {
    for (size_t line : chosen) {
      code = code.drop_until([&](StringRef one) { return one.contains(lines[line]); });
      if (code.empty()) return false;
      code = code.drop_front();
    }
    return true;
  }

  LitChecks sequenceOf(const std::set<size_t>& chosen) const {
    LitChecks checks;
    // FileCheck takes the first match, and does not go back if the next line then fails.
    bool isAnchored = false;
    size_t from = 0;
    for (size_t line : chosen) {
      bool isNext = isAnchored && from == line;
      auto first = std::find_if(lines.begin() + from, lines.end(),
                                [&](StringRef one) { return one.contains(lines[line]); });
      isAnchored = size_t(first - lines.begin()) == line;
      from = first - lines.begin() + 1;
      checks.sequence.push_back({lines[line], isNext});
    }
    return checks;
  }

  const triage::Diagnosis& diagnosis;
  const triage::Observation& seen;
  Backend backend;
  std::vector<std::string> lines;
  std::vector<std::vector<std::string>> right;
  std::optional<size_t> guilty;
  std::set<size_t> traced;
};

} // namespace

LitChecks litChecksOf(const triage::Diagnosis& diagnosis) { return Chooser(diagnosis).choose(); }

} // namespace lanediff::reports
