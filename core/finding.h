// A failure that a campaign keeps, what triage made of it, and how often it came back.
#pragma once

#include "core/configuration.h"
#include "core/identity.h"
#include "core/signature.h"
#include "core/upstream.h"

#include <vector>

namespace lanediff {

enum class Evidence {
  Emulated,
  /// The same kernel passes on the same emulator at another level, selector, target or LLVM.
  Corroborated,
  Hardware,
  /// No code ran: the compiler, or the tool after it, failed by itself.
  Compiler,
  /// The reference shows the IR to be wrong after a pass, so no emulator has to be believed.
  Reference,
};

inline llvm::StringRef nameOf(Evidence evidence) {
  constexpr std::array names{"emulated", "corroborated", "hardware", "compiler", "reference"};
  return names[size_t(evidence)];
}

/// The verdict on a reduced case under other conditions.
struct Retrial {
  Configuration configuration;
  Verdict verdict = Verdict::Pass;
};

/// Where in the compilation a failure comes about, and how that is known.
struct Stage {
  enum class Kind {
    /// The IR is right before the pass, and wrong after it.
    MiddleEnd,
    CodeGenIr,
    /// LLVM's verifier takes the IR, or the machine code, before the pass and not after it.
    InvalidIr,
    InvalidMachineCode,
    /// The compiler died, complained or hung in it.
    Running,
    /// The failure goes away without the DAG combiner, which is part of the pass.
    DagCombiner,
    /// It goes away with an option that has the pass do its work in a plainer way.
    Switch,
    /// It is the last optional pass that the failure needs, which may only expose it.
    Bisected,
    /// The pass is the one that emits what is wrong, such as an initialiser or a fence.
    Role,
    /// Nothing shows another pass to be guilty, and the other selector gets the case right.
    Selector,
    /// Nothing shows another pass to be guilty.
    Elimination,
  };

  Kind kind = Kind::Bisected;
  /// By the name that opt and llc take.
  std::string pass;
  /// Which of its places in code generation, from 0.
  unsigned instance = 0;
  /// The one with which the case passes, for a Switch and the DagCombiner.
  std::string option;

  bool leavesWrongIr() const { return kind == Kind::MiddleEnd || kind == Kind::CodeGenIr; }
};

inline llvm::StringRef nameOf(Stage::Kind kind) {
  constexpr std::array names{"middle-end", "codegen-ir",   "invalid-ir", "invalid-machine-code",
                             "running",    "dag-combiner", "switch",     "bisected",
                             "role",       "selector",     "elimination"};
  return names[size_t(kind)];
}

/// A night of a merged report.
struct Sighting {
  /// "2026-12-30". Empty if its campaign does not say.
  std::string date;
  std::string llvm;
};

struct Analysis {
  unsigned instructions = 0;
  std::vector<Retrial> elsewhere;
  std::optional<Stage> stage;
  /// Whether the case has no identity, since its reduction did not finish or left it too large.
  bool isInDoubt = false;
  /// Of the LLVMs that it was tried on: the oldest from which on it fails so, and the one before
  /// that. The first is empty if no other was tried, and the second if none is older.
  std::string firstFailing, lastWithout;
};

struct Finding {
  /// "amdgpu-crash-" and a hash. It names the finding's folder.
  std::string id;
  std::string title;
  Verdict verdict = Verdict::WrongCode;
  /// From here to `evidence`, the fields describe the occurrence that is saved.
  Configuration configuration;
  std::string detail;
  ExecutorKind executor = ExecutorKind::Emulator;
  std::string device;
  std::optional<Blame> blame;

  Evidence evidence = Evidence::Emulated;
  /// Without a shape, unless it was reduced.
  Signature signature;
  /// None while that is in doubt, and in a finding that release 0.1 stored.
  std::vector<Identity> identities;
  /// Those on which the bug has shown.
  std::set<Backend> backends;
  /// Absent unless it was reduced.
  std::optional<Analysis> analysis;
  /// Of one that was not: what it shares with the failures that may be counted with it.
  std::string group;
  uint64_t count = 0;
  /// Whether an earlier campaign or a corpus has it.
  bool known = false;
  /// The name of that bug in the corpus, or the id of that finding.
  std::optional<std::string> knownAs;
  /// If it is new, the known ones that resemble it most.
  std::vector<std::string> similar;
  /// How many of the failures that were counted with it are kept.
  unsigned repeats = 0;
  uint64_t seed = 0;
  /// The first few kernels of that seed that showed it.
  std::vector<uint64_t> kernels;
  /// In a campaign of files, all that showed it, as they were named.
  std::set<std::string> files;

  /// The saved case on the baseline, if there is one.
  std::optional<Retrial> baseline;
  /// Only in a merged report. It is fixed from the night on which its case passed.
  std::optional<Sighting> firstSeen, lastSeen, fixed;

  /// Whether its case needs only what front ends emit. Release 0.1 did not store that.
  std::optional<bool> isEveryday;
  /// Whether the code breaks a rule of the machine, and no value was seen to be wrong.
  bool breaksOnlyRule = false;
  /// The same bug in the user's corpus or in the one that ships. Only the first makes it known.
  std::optional<CorpusBug> corpusBug;

  /// Empty if none is known.
  const std::string& guiltyPass() const {
    return analysis && analysis->stage ? analysis->stage->pass : signature.pass;
  }
};

/// An element of an output buffer.
struct Lane {
  std::string element;
  /// The thread that wrote it, if one did.
  std::string thread;
  std::string expected, actual;
  bool isWrong = false;
};

/// An emitted instruction that a wrong value came from, in the failing lane.
struct TraceStep {
  std::string instruction;
  /// As hex. Empty if it has none.
  std::string result;
  /// The IR instruction that it was emitted for, if that is known.
  std::string source;
  /// Set where the value first departs from the reference's, which this is, as hex.
  std::optional<std::string> expected;
  /// In the listing and in the case, from 1. They are 0 where that is not known.
  unsigned line = 0, sourceLine = 0;
};

/// All that a report shows of one failing case.
struct ReportData {
  /// With its header, as the compiler under test reads it.
  std::string text;
  /// Reproduces it with LLVM's tools alone, and with lanediff.
  std::string upstreamCommand, checkCommand;
  /// One line for each argument.
  std::vector<std::string> inputs;
  /// Those round the first wrong one.
  std::vector<Lane> lanes;
  std::string listing, log;
  /// In the order of execution.
  std::vector<TraceStep> trace;
  std::string baselineListing;
  /// Of wrong code: a C++ program that runs it on a card, and needs no lanediff.
  std::string program;
  /// What goes wrong, in a few sentences. Code is between backticks.
  std::string summary;
  /// For LLVM's lit. Wrong code has none until it is reduced.
  std::string test;
  /// Of the listing: the instructions that a fault or a stale read is about.
  std::set<unsigned> faultLines;
};

/// Lower is to be read first: everyday before exotic, and then wrong values before all else.
std::pair<bool, unsigned> weightOf(const Finding& finding);

/// Those on which its case is known to fail in the same way. Only a new finding is tried on all.
std::set<std::string> familiesOf(const Finding& finding);

/// What the folder of one finding holds.
struct FindingFiles {
  Finding finding;
  /// Of the reduced case if the finding has an analysis, else of the original.
  ReportData data;
  /// The unreduced case, if `data` is not of it.
  std::string original;
  /// The cases of its repeats, as far as they were reduced.
  std::vector<std::string> repeats;

  static constexpr const char *programFile = "repro.cpp", *testFile = "test.ll";
  static constexpr unsigned mostRepeats = 3;
  /// Counting from 1.
  static std::string repeatFile(unsigned number) {
    return "repeat-" + std::to_string(number) + ".ll";
  }

  llvm::StringRef caseFile() const { return finding.analysis ? "reduced.ll" : "original.ll"; }
};

} // namespace lanediff
