// The families of instructions that make up the table, and the little that they share.
#pragma once

#include "core/intrinsics.h"
#include "oracles/reference/decoder.h"
#include "oracles/reference/instructions/buffer_resource.h"

namespace lanediff::reference {

void addIntegerInstructions(InstructionTable& table);
void addFloatInstructions(InstructionTable& table);
void addMoveInstructions(InstructionTable& table);
void addPointerInstructions(InstructionTable& table);
void addMemoryInstructions(InstructionTable& table);
void addMaskedAccesses(InstructionTable& table);
void addAtomicInstructions(InstructionTable& table);
void addControlInstructions(InstructionTable& table);
void addLaunchIntrinsics(InstructionTable& table);
void addBarrierIntrinsics(InstructionTable& table);
void addWaitingBarriers(InstructionTable& table);
void addClusterIntrinsics(InstructionTable& table);
void addMathFunctions(InstructionTable& table);
void addRuntimeFunctions(InstructionTable& table);
void addVariadicInstructions(InstructionTable& table);
void addExpandedIntrinsics(InstructionTable& table);
void addVectorIntrinsics(InstructionTable& table);
void addNVVMWarpIntrinsics(InstructionTable& table);
void addNVVMFloatIntrinsics(InstructionTable& table);
void addNVVMConversionIntrinsics(InstructionTable& table);
void addNVVMIntegerIntrinsics(InstructionTable& table);
void addNVVMAsyncIntrinsics(InstructionTable& table);
void addAMDGCNWaveIntrinsics(InstructionTable& table);
void addAMDGCNScalarIntrinsics(InstructionTable& table);
void addAMDGCNFloatIntrinsics(InstructionTable& table);
void addAMDGCNMatrixIntrinsics(InstructionTable& table);
void addNVVMMatrixIntrinsics(InstructionTable& table);
void addBufferResources(InstructionTable& table);
void addBufferIntrinsics(InstructionTable& table);

/// That of the kernel's AMDGPU processor. Traps if it has none.
const Family& familyOf(const Decoder& decoder);

/// Where a thread's access to a buffer lands, and its size.
using Locator = std::function<std::pair<BufferPlace, uint64_t>(const Frame&, Thread)>;
/// Makes the operand a flat address. Out of range, a load finds zeros, and an atomic anything.
void replaceByAddress(Decoder& decoder, unsigned operand, const Locator& locator);
/// Whether that is all of the instruction. Otherwise its entry sees flat addresses, if it has to.
bool decodeBufferPointers(Decoder& decoder);

/// Points a `byval` parameter of a frame that has yet to run to a private copy of its pointee.
void copyByValue(Frame& frame, const llvm::Argument& parameter);

/// Runs a function of `Machine::expansions` in place of a call, on its first arguments.
void emitExpansion(Decoder& decoder, const llvm::Function& expansion);
/// Gives a variadic function that has yet to run the call's further arguments, which are `values`.
void passVariadic(const llvm::CallInst& call, const Frame& caller, llvm::ArrayRef<Slot> values,
                  Frame& frame);

/// Absent unless the cell is an address, of which no bits are cut off.
std::optional<Cell> resizeAddress(Memory& memory, const Cell& cell, unsigned width);
/// An integer instruction without flags on addresses, where more is known of the result than its
/// operands' bits tell.
std::optional<Cell> addressArithmetic(Machine& machine, const llvm::Instruction& instruction,
                                      const Cell& a, const Cell& b, unsigned width);

/// Applies the fast-math flags of an instruction that only moves its result, such as `select`.
/// `arguments` are further values that `nnan` and `ninf` speak of.
void applyFastMathFlags(Decoder& decoder, llvm::ArrayRef<Slot> arguments = {});

/// Checks the member mask of a `.sync` intrinsic.
void emitMemberCheck(Decoder& decoder, Slot members);
/// Whether fences on both sides make the barrier order all memory within the scope.
bool isFenced(const llvm::Instruction& barrier, Scope scope);

} // namespace lanediff::reference
