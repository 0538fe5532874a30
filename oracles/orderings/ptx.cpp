// By the PTX ISA's "Memory Consistency Model": strong operations, release and acquire patterns, and
// `fence.sc` before what is sequentially consistent.
#include "executors/emulation/trap.h"
#include "oracles/orderings/listing.h"
#include "oracles/orderings/models.h"

using namespace llvm;

namespace lanediff::orderings {
namespace {

using emulation::unsupported;

void classify(Line& line) {
  if (line.has("param") || line.has("local") || line.has("const")) return;
  StringRef mnemonic = line.words.front();
  if (mnemonic == "ld") line.access = Access::Load;
  if (mnemonic == "st") line.access = Access::Store;
  if (mnemonic == "atom" || mnemonic == "red") line.access = Access::Update;
  line.isMarked = line.has("relaxed") || line.has("acquire") || line.has("volatile");
  if (line.has("global")) line.space = Space::Global;
  if (line.has("shared") || line.has("shared::cta")) line.space = Space::Shared;
}

/// For code as LLVM prints it, with a label or an instruction on each line.
Listing readPtx(StringRef text, StringRef kernel) {
  StringRef body =
      text.split((".entry " + kernel + "(").str()).second.split("\n{").second.split("\n}").first;
  Listing listing{{Line{.successors = {1}}}};
  StringMap<size_t> labels;
  std::vector<std::pair<size_t, StringRef>> branches;
  for (StringRef row : split(body, '\n')) {
    row = row.split("//").first.trim(" \t\r;{}");
    if (row.empty() || row.starts_with(".")) continue;
    size_t index = listing.lines.size();
    if (row.consume_back(":")) {
      labels[row] = index;
      continue;
    }
    SmallVector<StringRef> tokens;
    SplitString(row, tokens);
    Line line{.text = join(tokens, " ")};
    bool isGuarded = row.starts_with("@") && tokens.size() > 1;
    for (StringRef word : split(tokens[isGuarded], '.')) line.words.push_back(word.str());
    if (line.has("call") || line.has("brx")) unsupported("a call or an indirect branch");
    classify(line);
    if (line.has("bra")) branches.emplace_back(index, tokens.back());
    if (isGuarded || !(line.has("bra") || line.has("ret") || line.has("exit")))
      line.successors.push_back(index + 1);
    listing.lines.push_back(std::move(line));
  }
  listing.lines.emplace_back();
  for (auto [index, label] : branches)
    listing.lines[index].successors.push_back(labels.lookup(label));
  return listing;
}

constexpr std::pair<Scope, StringLiteral> scopeNames[] = {{Scope::Block, "cta"},
                                                          {Scope::Cluster, "cluster"},
                                                          {Scope::Device, "gpu"},
                                                          {Scope::Device, "gl"},
                                                          {Scope::System, "sys"}};

std::optional<Scope> statedScope(const Line& line) {
  for (auto [scope, name] : scopeNames)
    if (line.has(name)) return scope;
  return std::nullopt;
}

std::string qualifierFor(Scope scope) {
  return "." + find_if(scopeNames, [&](auto entry) { return entry.first == scope; })->second.str();
}

/// A weak access has no scope but its thread.
Scope scopeOf(const Line& line) {
  if (line.has("volatile")) return Scope::System;
  return statedScope(line).value_or(line.access == Access::Update ? Scope::Device : Scope::Thread);
}

/// `semantics` is `acquire`, `release` or `sc`.
Test fenceWith(StringRef semantics, Scope scope) {
  return [=](const Line& line) {
    if (!(line.has("fence") || line.has("membar")) || line.has("proxy") || scopeOf(line) < scope)
      return false;
    if (line.has("membar") || line.has("sc") || line.has(semantics)) return true;
    return semantics != "sc" && !line.has("acquire") && !line.has("release");
  };
}

class Check {
public:
  Check(const Listing& listing, const Atomic& atomic, const Line& line, const Target& target)
      : listing(listing), atomic(atomic), line(line), scope(atomic.scope) {
    // No thread outside the cluster can reach shared memory, and old processors know no other
    // scope.
    if (!atomic.isFence() && (line.space == Space::Shared || atomic.space == Space::Shared))
      scope = std::min(scope, target.sm() >= 90 ? Scope::Cluster : Scope::Block);
    if (atomic.access == Access::Update && target.sm() < 60) scope = std::min(scope, Scope::Device);
  }

  std::optional<Weakness> weakness() const {
    if (atomic.isSequential() && !isFencedBefore("sc"))
      return lacks("sequential consistency", "fence.sc" + qualifierFor(scope) + " before it");
    if (!atomic.isFence() && scopeOf(line) < scope) return lacks("scope", qualifierFor(scope));
    if (atomic.releases() && !isQualified("release") && !isFencedBefore("release"))
      return lacks("release", ".release" + qualifierFor(scope) + " or such a fence before it");
    if (atomic.acquires() && !isQualified("acquire") &&
        !(atomic.isFence() ? isFencedBefore("acquire") : isFencedAfter()))
      return lacks("acquire", ".acquire" + qualifierFor(scope) + " or such a fence");
    return std::nullopt;
  }

private:
  bool isQualified(StringRef semantics) const { return line.has(semantics) || line.has("acq_rel"); }

  /// The load that starts a compare-and-swap loop may follow the fence, but no store may.
  bool isFencedBefore(StringRef semantics) const {
    return none_of(listing.lines, [&](const Line& start) {
      return (&start == &listing.lines.front() || start.access == Access::Store) &&
             listing.firstMissed(start, fenceWith(semantics, scope),
                                 [&](const Line& other) { return &other == &line; });
    });
  }

  /// `red` reads nothing, so it starts no acquire pattern.
  bool isFencedAfter() const {
    return !line.has("red") &&
           !listing.firstMissed(line, fenceWith("acquire", scope), [](const Line& other) {
             return other.access == Access::Load || other.access == Access::Store;
           });
  }

  /// Whatever a bare `atom` lacks, the cause is that its selection ignores both.
  Weakness lacks(StringRef property, std::string needed) const {
    bool isBare = line.access == Access::Update && !statedScope(line) && !line.has("relaxed") &&
                  !isQualified("acquire") && !isQualified("release");
    return {isBare ? atomic.kind + " is emitted without its ordering and scope"
                   : (atomic.kind + " loses its " + property).str(),
            std::move(needed), line.text};
  }

  const Listing& listing;
  const Atomic& atomic;
  const Line& line;
  Scope scope;
};

} // namespace

std::optional<Weakness> checkPtx(StringRef text, StringRef kernel, const Atomic& atomic,
                                 const Target& target) {
  Listing listing = readPtx(text, kernel);
  for (const Line* line : listing.linesOf(atomic))
    if (std::optional<Weakness> weakness = Check(listing, atomic, *line, target).weakness())
      return weakness;
  return std::nullopt;
}

} // namespace lanediff::orderings
