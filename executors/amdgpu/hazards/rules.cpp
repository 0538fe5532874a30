#include "executors/amdgpu/hazards/rules.h"

namespace lanediff::amdgpu::hazards {
namespace {

using decoded::File;
using enum Class;
using enum Isa;
using enum Role;
using Condition = Rule::Condition;
using Unit = Rule::Unit;

constexpr Set<Isa> cdna{Cdna1, Cdna2, Cdna3, Cdna4}, cdna2To4{Cdna2, Cdna3, Cdna4},
    cdna3And4{Cdna3, Cdna4};
constexpr Set<File> none{}, vectors{File::Vector, File::Accumulator},
    scalars{File::Scalar, File::Vcc}, execOnly{File::Exec};
constexpr Class mfma = Xdl | Sgemm | Dgemm, memory = VectorMemory | Lds,
                anyMemory = memory | ScalarMemory;
constexpr Rule::Side valuWrite{Valu, Writes, mfma}, valuUse{Valu, ReadsOrWrites, mfma};

constexpr llvm::StringLiteral general = "the manual's section 4.5";
constexpr llvm::StringLiteral ofProducts = "the manual's \"Dependency Resolution\"";
constexpr llvm::StringLiteral ofWmma = "the manual's section on WMMA";
constexpr llvm::StringLiteral ofClauses = "the manual's \"Scalar Memory Addressing\"";
constexpr llvm::StringLiteral ofVectorClauses = "as for scalar clauses, by LLVM's support of XNACK";
constexpr llvm::StringLiteral ofCounters = "the manual's section 5.7";

/// The manual sets no limit to how long a dependency counter may stay above zero. It is taken to
/// fall by itself in the end, so that a wait which is missing far from its cause raises no alarm.
constexpr u8 untilAwaited = 10;

/// A clause is memory instructions of one kind in a row.
constexpr u8 wholeClause = 64;
constexpr Class noMemory = Valu | Salu | Control;

// clang-format off
constexpr Rule table[] = {
  {"setreg-then-use", cdna, {SetRegister, HardwareRegister},
   {SetRegister | GetRegister, HardwareRegister}, {File::Special}, 2, general},
  {"valu-mask-then-zero-flag", cdna, valuWrite, {Valu, ZeroFlag}, {File::Vcc, File::Exec}, 5, general},
  {"valu-sgpr-then-lane-select", cdna, valuWrite, {SingleLane, LaneSelect}, scalars, 4, general},
  {"valu-vcc-then-div-fmas", cdna, valuWrite, {DivFmas}, {File::Vcc}, 4, general},
  {"valu-sgpr-then-vmem", cdna, valuWrite, {VectorMemory, Reads}, scalars, 5, general},
  {"salu-m0-then-use", cdna, {Salu, Writes}, {NeedsM0Early}, {File::M0}, 1, general},
  {"valu-vgpr-then-dpp", cdna, valuWrite, {Dpp, Sources}, vectors, 2, general},
  {"valu-exec-then-dpp", cdna, valuWrite, {Dpp}, execOnly, 5, general},
  {"store-data-overwritten", {Cdna1, Cdna2}, {WideStore, StoredData}, {Valu, Writes}, vectors, 1, general},
  {"store-data-overwritten", cdna3And4, {WideStore, StoredData}, {Valu, Writes}, vectors, 2, general},
  {"store-data-overwritten", cdna3And4, {WideStoreWithOffset, StoredData}, {Valu, Writes}, vectors, 1,
   "llvm-project pull 197267"},
  {"valu-sgpr-then-valu", cdna3And4, valuWrite, {Valu, Sources}, scalars, 2, general},
  {"valu-exec-then-valu", cdna3And4, valuWrite, {Valu, Sources}, execOnly, 2, general},
  {"valu-exec-then-lane", cdna3And4, valuWrite, {SingleLane}, execOnly, 4, general},
  {"valu-vgpr-then-readlane", cdna3And4, valuWrite, {SingleLane, FirstSource}, vectors, 1, general},
  {"shifted-result-then-valu", cdna3And4, {ShiftsResult, Writes}, {Valu, Sources}, vectors, 1, general},
  {"trans-then-valu", cdna3And4, {Transcendental, Writes}, {Valu, Sources, Transcendental}, vectors, 1, general},
  {"valu-exec-then-permlane", {Cdna4}, valuWrite, {PermuteLanes}, execOnly, 4, general},
  {"valu-vgpr-then-permlane", {Cdna4}, valuWrite, {PermuteLanes, Reads}, vectors, 2, general},

  {"clause-overwrites-source", cdna, {ScalarMemory, Reads}, {ScalarMemory, Writes}, scalars, wholeClause,
   ofClauses, Condition::Replayable, Unit::WaitStates, noMemory | memory},
  {"clause-overwrites-source", cdna, {VectorMemory, Reads, ReturnsNothing}, {VectorMemory, Writes},
   vectors, wholeClause, ofVectorClauses, Condition::Replayable, Unit::WaitStates, noMemory | ScalarMemory | Lds},
  {"clause-overwrites-source", cdna, {ScalarMemory}, {OverwritesSource, Nothing, memory}, none, wholeClause,
   ofClauses, Condition::Replayable, Unit::WaitStates, noMemory | memory},
  {"clause-overwrites-source", cdna, {OverwritesSource, Nothing, memory}, {ScalarMemory}, none, wholeClause,
   ofClauses, Condition::Replayable, Unit::WaitStates, noMemory | memory},
  {"clause-overwrites-source", cdna, {VectorMemory, Nothing, ReturnsNothing},
   {OverwritesSource, Nothing, Lds | ScalarMemory}, none, wholeClause, ofVectorClauses, Condition::Replayable, Unit::WaitStates, noMemory | ScalarMemory | Lds},
  {"clause-overwrites-source", cdna, {OverwritesSource, Nothing, Lds | ScalarMemory}, {VectorMemory},
   none, wholeClause, ofVectorClauses, Condition::Replayable, Unit::WaitStates, noMemory | ScalarMemory | Lds},
  {"clause-overwrites-source", cdna, {VectorMemory, Writes}, {VectorMemory}, vectors, 1, ofVectorClauses,
   Condition::OverwroteStoreSource},

  {"valu-exec-then-mfma", cdna, valuWrite, {mfma}, execOnly, 4, ofProducts},
  {"valu-exec-then-mfma", {Cdna1}, valuWrite, {AccumulatorWrite}, execOnly, 4, ofProducts},
  {"valu-then-mfma", {Cdna1}, valuWrite, {mfma | AccumulatorWrite, Reads}, {File::Vector}, 2, ofProducts},
  {"valu-then-mfma", {Cdna1}, valuWrite, {mfma, Addend}, {File::Accumulator}, 1, ofProducts},
  {"valu-then-mfma", {Cdna1}, valuWrite, {mfma, Factors}, {File::Accumulator}, 3, ofProducts},
  {"valu-then-mfma", cdna2To4, {Valu, Writes, mfma | Dot}, {mfma, Reads}, vectors, 2, ofProducts},
  {"accumulator-write-then-read", {Cdna1}, {AccumulatorWrite, Writes}, {AccumulatorRead, Reads},
   vectors, 3, ofProducts},
  {"dot-then-use", cdna2To4, {Dot, Writes}, {Dot, Factors}, vectors, 3, ofProducts},
  {"dot-then-use", cdna2To4, {Dot, Writes}, {Valu | memory, ReadsOrWrites}, vectors, 3, ofProducts,
   Condition::OtherOpcode},

  {"mfma-then-addend", {Cdna1}, {Xdl, Writes}, {Xdl, Addend}, vectors, 2, ofProducts, Condition::NotChained},
  {"mfma-then-addend", {Cdna2}, {Xdl, Writes}, {Xdl, Addend}, vectors, {2, 4, 8, 16}, ofProducts,
   Condition::NotChained},
  {"mfma-then-addend", {Cdna3}, {Xdl, Writes}, {Xdl, Addend}, vectors, {3, 5, 9, 17}, ofProducts,
   Condition::NotChained},
  {"mfma-then-addend", {Cdna4}, {Xdl, Writes}, {Xdl, Addend}, vectors, {4, 6, 10, 18}, ofProducts,
   Condition::NotChained},
  {"mfma-then-addend", cdna3And4, {Xdl, Writes}, {Xdl, Addend}, vectors, {2, 0, 0, 0}, ofProducts,
   Condition::Chained},
  {"mfma-then-addend", cdna2To4, {Xdl, Writes}, {Sgemm | Dgemm, Addend}, vectors, {3, 5, 9, 17},
   ofProducts, Condition::NotChained},
  {"mfma-then-addend", {Cdna3}, {Sgemm, Writes}, {mfma, Addend}, vectors, {2, 4, 8, 16}, ofProducts,
   Condition::NotChained},
  {"mfma-then-addend", {Cdna4}, {Sgemm, Writes}, {Sgemm | Dgemm, Addend}, vectors, {2, 4, 8, 16},
   ofProducts, Condition::NotChained},
  {"mfma-then-addend", cdna3And4, {Sgemm, Writes}, {Sgemm, Addend}, vectors, {2, 0, 0, 0}, ofProducts,
   Condition::Chained},
  {"mfma-then-addend", {Cdna2, Cdna3}, {Dgemm, Writes}, {Sgemm | Dgemm, Addend}, vectors, {0, 4, 9, 0},
   ofProducts, Condition::NotChained},
  {"mfma-then-addend", {Cdna4}, {Dgemm, Writes}, {Sgemm | Dgemm, Addend}, vectors, {0, 4, 17, 0},
   ofProducts, Condition::NotChained},
  {"mfma-then-addend", cdna2To4, {Dgemm, Writes}, {Dgemm, Addend}, vectors, {0, 4, 0, 0}, ofProducts,
   Condition::Chained},

  {"mfma-then-factor", {Cdna1}, {Xdl, Writes}, {mfma, Factors}, vectors, 4, ofProducts},
  {"mfma-then-factor", {Cdna2, Cdna3}, {Xdl, Writes}, {mfma, Factors}, vectors, {5, 7, 11, 19}, ofProducts},
  {"mfma-then-factor", {Cdna4}, {Xdl, Writes}, {mfma, Factors}, vectors, {5, 8, 12, 20}, ofProducts},
  {"mfma-then-factor", cdna3And4, {Sgemm, Writes}, {mfma, Factors}, vectors, {4, 6, 10, 18}, ofProducts},
  {"mfma-then-factor", {Cdna2, Cdna3}, {Dgemm, Writes}, {mfma, Factors}, vectors, {0, 6, 11, 0}, ofProducts},
  {"mfma-then-factor", {Cdna4}, {Dgemm, Writes}, {mfma, Factors}, vectors, {0, 6, 19, 0}, ofProducts},

  {"mfma-then-use", {Cdna1}, {Xdl, Writes}, {AccumulatorRead, Reads}, vectors, {4, 0, 10, 18}, ofProducts},
  {"mfma-then-use", {Cdna1}, {Xdl, Writes}, {AccumulatorWrite, Writes}, vectors, {1, 0, 7, 15}, ofProducts},
  {"mfma-then-use", {Cdna2, Cdna3}, {Xdl, Writes}, {Valu | memory, ReadsOrWrites, mfma}, vectors,
   {5, 7, 11, 19}, ofProducts},
  {"mfma-then-use", {Cdna4}, {Xdl, Writes}, {Valu | memory, ReadsOrWrites, mfma}, vectors,
   {5, 8, 12, 20}, ofProducts},
  {"mfma-then-use", cdna3And4, {Sgemm, Writes}, {Valu | memory, ReadsOrWrites, mfma}, vectors,
   {4, 6, 10, 18}, ofProducts},
  {"mfma-then-use", {Cdna2, Cdna3}, {Dgemm, Writes}, valuUse, vectors, {0, 6, 11, 0}, ofProducts},
  {"mfma-then-use", {Cdna4}, {Dgemm, Writes}, valuUse, vectors, {0, 6, 19, 0}, ofProducts},
  {"mfma-then-use", cdna2To4, {Dgemm, Writes}, {memory, Reads}, vectors, {0, 9, 18, 0}, ofProducts},
  {"mfma-addend-overwritten", {Cdna1}, {Xdl, Addend}, {AccumulatorWrite, Writes}, vectors,
   {0, 0, 5, 13}, ofProducts},
  {"mfma-addend-overwritten", cdna2To4, {Xdl, Addend}, valuWrite, vectors, {1, 3, 7, 15}, ofProducts},

  {"trans-then-valu", {Rdna3}, {Transcendental, Writes}, {Valu, Reads}, vectors, 6,
   "Mesa's notes on RDNA3, and LLVM's feature valu-trans-use-hazard", Condition::FewTranscendentals,
   Unit::VectorInstructions, AwaitsVaVdst | memory},
  {"lane-mask-overwritten", {Rdna3, Rdna35}, {Salu, Writes}, {Salu, Reads}, scalars, untilAwaited,
   "llvm-project pull 138663", Condition::WasLaneMask, Unit::WaitStates,
   AwaitsSaSdst | UsesScalarOrLiteral},
  {"valu-exec-then-permlane", {Rdna3, Rdna35}, valuWrite, {PermuteLanes}, execOnly, 1,
   "Mesa's notes on RDNA3, and LLVM's feature vcmpx-permlane-hazard", Condition::None,
   Unit::VectorInstructions},
  {"wmma-then-factor", {Rdna3, Rdna35, Rdna4}, {Wmma, Writes}, {Wmma, Factors}, vectors, 1, ofWmma,
   Condition::None, Unit::VectorInstructions},

  // Hardware waits for all of these before it issues a memory instruction (llvm-project pull 118750).
  {"salu-sgpr-then-use", {Rdna4}, {Salu, Writes}, {Valu | Salu, Reads}, scalars, untilAwaited, ofCounters,
   Condition::PairWasRead, Unit::WaitStates, AwaitsSaSdst | anyMemory},
  {"valu-sgpr-then-valu", {Rdna4}, valuWrite, {Valu, Reads}, {File::Scalar}, untilAwaited, ofCounters,
   Condition::PairWasRead, Unit::WaitStates, AwaitsVaSdst | anyMemory | Salu},
  {"valu-sgpr-then-valu", {Rdna4}, valuWrite, {Valu, Reads}, {File::Vcc}, untilAwaited, ofCounters,
   Condition::PairWasRead, Unit::WaitStates, AwaitsVaVcc | anyMemory | Salu},

  {"setreg-then-msbs", {Cdna5}, {SetRegister, Writes}, {SetMsbs}, {File::Mode}, 1, ofCounters},
  {"trans-then-valu", {Cdna5}, {Transcendental, Writes}, {Valu, Reads, Transcendental}, vectors, 1,
   ofCounters, Condition::None, Unit::VectorInstructions},
  {"trans-source-overwritten", {Cdna5}, {Transcendental, Sources}, {Valu, Writes, Transcendental},
   vectors, 1, ofCounters, Condition::None, Unit::VectorInstructions},
  {"wmma-then-factor", {Cdna5}, {Wmma, Writes}, {Wmma, Factors}, vectors, {0, 0, 5, 9},
   "llvm-project pull 149865", Condition::None, Unit::VectorInstructions},
  {"wmma-then-use", {Cdna5}, {Wmma, Writes}, {Valu, ReadsOrWrites, Wmma | Transcendental}, vectors,
   {0, 0, 4, 8}, "llvm-project pulls 149865 and 183573", Condition::None, Unit::VectorInstructions, Wmma},
  {"wmma-factor-overwritten", {Cdna5}, {Wmma, Factors}, {Valu, Writes, Wmma | Transcendental}, vectors,
   {0, 0, 4, 8}, "llvm-project pulls 149865 and 183573", Condition::None, Unit::VectorInstructions, Wmma},
  {"wmma-addend-overwritten", {Cdna5}, {Wmma, Addend}, {Valu, Writes, Wmma | Transcendental}, vectors,
   {0, 0, 4, 8}, "llvm-project issue 222932", Condition::None, Unit::VectorInstructions, Wmma},
};
// clang-format on

static_assert(std::size(table) <= 128);

} // namespace

llvm::ArrayRef<Rule> rules() { return table; }

} // namespace lanediff::amdgpu::hazards
