// By the PTX ISA's "Memory Consistency Model": strong operations, release and acquire patterns, and
// `fence.sc` before what is sequentially consistent.
#include "executors/ptx/decoding.h"
#include "oracles/orderings/listing.h"
#include "oracles/orderings/models.h"

using namespace llvm;

namespace lanediff::orderings {
namespace {

bool isMarked(const Line& line) {
  return line.has("relaxed") || line.has("acquire") || line.has("volatile");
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
    if (!(line.mnemonic == "fence" || line.mnemonic == "membar") || line.has("proxy") ||
        scopeOf(line) < scope)
      return false;
    if (line.mnemonic == "membar" || line.has("sc") || line.has(semantics)) return true;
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
    return line.mnemonic != "red" &&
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
            std::move(needed), line.position.instruction};
  }

  const Listing& listing;
  const Atomic& atomic;
  const Line& line;
  Scope scope;
};

} // namespace

std::optional<Weakness> checkPtx(StringRef text, StringRef kernel, const Atomic& atomic,
                                 const Target& target) {
  Listing listing(ptx::decode(text), kernel);
  for (const Line* line : listing.linesOf(atomic, isMarked))
    if (std::optional<Weakness> weakness = Check(listing, atomic, *line, target).weakness())
      return weakness;
  return std::nullopt;
}

} // namespace lanediff::orderings
