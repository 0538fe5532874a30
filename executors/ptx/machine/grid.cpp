#include "executors/ptx/machine/grid.h"

#include "core/limits.h"
#include "executors/emulation/approximation.h"
#include "executors/ptx/machine/block.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/FormatVariadic.h>

#include <list>

namespace lanediff::ptx {
namespace {

/// A launch that a driver would refuse says nothing about the compiler, so it is Unsupported.
const Function& findKernel(const Program& program, const Dispatch& dispatch) {
  auto kernel = llvm::find_if(program.functions, [&](const Function& function) {
    return function.isKernel && function.name == dispatch.kernel;
  });
  if (kernel == program.functions.end()) unsupported("the PTX has no kernel " + dispatch.kernel);
  if (kernel->parameters.size() != dispatch.args.size())
    unsupported(llvm::formatv("{0} has {1} parameters, but the launch has {2} arguments",
                              kernel->name, kernel->parameters.size(), dispatch.args.size()));
  u64 threads = dispatch.block.volume();
  if (threads == 0 || threads > 1024) unsupported("a block must have 1 to 1024 threads");
  if (kernel->maxThreads && threads > kernel->maxThreads->volume())
    unsupported("the block is larger than the kernel's .maxntid");
  if (kernel->requiredThreads && dispatch.block != kernel->requiredThreads)
    unsupported("the block differs from the kernel's .reqntid");
  if (kernel->gridCountsClusters) unsupported(".blocksareclusters");
  if (kernel->cluster ? dispatch.cluster != kernel->cluster
                      : kernel->needsClusters && !dispatch.cluster)
    unsupported("the launch lacks the cluster that the kernel asks for");
  if (Dispatch::Membership first = dispatch.membershipOf(0);
      first.sizes.volume() > limits::clusterBlocks ||
      first.sizes.volume() * first.clusters.volume() != dispatch.grid.volume())
    unsupported("the grid is not made of clusters of at most 16 blocks");
  return *kernel;
}

std::string nameOf(const Variable& variable) { return ("variable " + variable.name).str(); }

/// Only the variables that the kernel names take room, or the functions that it can reach.
u64 staticSharedBytes(const Program& program, const Function& kernel) {
  llvm::SmallSetVector<const Function*, 4> functions;
  functions.insert(&kernel);
  std::set<u32> named;
  for (size_t i = 0; i < functions.size(); ++i) {
    for (const Instruction& instruction : functions[i]->code) {
      for (const Operand& source : instruction.sources)
        if (source.kind == Operand::Kind::Variable) named.insert(source.index);
      if (instruction.opcode->name() != "call" || instruction.trap) continue;
      if (const Operand& callee = instruction.sources[0]; callee.kind == Operand::Kind::Constant)
        functions.insert(&program.functionAt(callee.value));
      else
        for (const Function& function : program.functions)
          if (!function.isKernel) functions.insert(&function);
    }
  }
  u64 bytes = 0, dynamicAlignment = 1;
  for (u32 index : named) {
    const Variable& variable = program.variables[index];
    if (variable.isDynamic())
      dynamicAlignment = std::max(dynamicAlignment, variable.alignment);
    else if (variable.space == Space::Shared)
      bytes = llvm::alignTo(bytes, variable.alignment) + variable.size;
  }
  return llvm::alignTo(bytes, dynamicAlignment);
}

/// Blocks are started while fewer threads than this are running and their memory is moderate.
constexpr u64 residentThreads = 2048, residentBytes = u64{64} << 20;

/// Warps in step lose every update of a racy read-modify-write, but never overtake each other.
/// So in blocks of three or more warps, one takes this many turns for each of the others'.
constexpr unsigned hastyTurns = 4;

} // namespace

Grid::Grid(const Program& program, const Dispatch& dispatch, const RunOptions& options,
           Observer observer)
    : program(program), dispatch(dispatch), kernel(findKernel(program, dispatch)),
      observer(observer), approximation(emulation::roundingFor(options.approximation)),
      garbage(options.seed, /*index=*/2), global(dispatch, options.seed),
      constants(Space::Const, budget), parameters(Space::Param, budget), options(options),
      addresses(program.variables.size()), executed(program.opcodes.size()) {
  loadParameters();
  loadVariables();
  if (!options.isCoherent && Causality::canFollow(program, dispatch))
    causality.emplace(dispatch, notes);
}

std::vector<u64> Grid::placeSharedParameters(Segment& shared) {
  std::vector<u64> places;
  for (auto [index, argument] : llvm::enumerate(dispatch.args))
    places.push_back(argument.passing != Passing::Shared
                         ? 0
                         : shared.push("argument " + std::to_string(index), argument.bytes.size(),
                                       sharedParameterAlignment, garbage));
  return places;
}

u64 Grid::allocate(u64 size) {
  constexpr u64 heapSize = u64{8} << 20, alignment = 16;
  if (!heap) heap = global.map({"the heap", heapSize, garbage});
  if (size > heapSize - heapUsed) return 0;
  return heap + std::exchange(heapUsed, heapUsed + llvm::alignTo(size, alignment));
}

void Grid::loadParameters() {
  Segment anyBlock(Space::Shared, budget);
  std::vector<u64> places = placeSharedParameters(anyBlock);
  for (auto [index, parameter] : llvm::enumerate(kernel.parameters)) {
    const Variable& variable = program.variables[parameter.index];
    u64 address = parameters.push(("parameter " + variable.name).str(), variable.size,
                                  variable.alignment, garbage);
    Region& region = parameters.locate(address).region;
    if (const Parameter& argument = dispatch.args[index]; argument.passing == Passing::Constant) {
      places[index] = constants.push("argument " + std::to_string(index), argument.bytes.size(),
                                     bufferAlignment, garbage);
      Region& contents = constants.locate(places[index]).region;
      llvm::copy(argument.bytes, contents.bytes().begin());
      contents.protect();
    }
    global.writeParameter(index, region.bytes(),
                          places[index] ? std::optional(places[index]) : std::nullopt);
    region.protect();
    addresses[parameter.index] = address;
  }
}

void Grid::loadVariables() {
  std::vector<u32> loaded;
  for (auto [index, variable] : llvm::enumerate(program.variables)) {
    if (variable.external) continue;
    if (variable.space == Space::Global) {
      globalClaims.push_back(budget.claim(variable.size));
      addresses[index] = global.map({nameOf(variable), variable.size, garbage}, variable.alignment);
    } else if (variable.space == Space::Const) {
      addresses[index] =
          constants.push(nameOf(variable), variable.size, variable.alignment, garbage);
    } else {
      continue;
    }
    loaded.push_back(index);
  }
  for (u32 index : loaded) initialize(index);
}

void Grid::initialize(u32 index) {
  const Variable& variable = program.variables[index];
  bool isConst = variable.space == Space::Const;
  u64 address = addresses[index];
  Region& region = (isConst ? constants.locate(address) : global.locate(address)).region;
  llvm::fill(region.bytes(), 0);
  llvm::copy(variable.contents, region.bytes().begin());
  for (const Variable::Relocation& relocation : variable.relocations) {
    const Operand& target = relocation.target;
    u64 value = target.value;
    if (target.kind == Operand::Kind::Variable) {
      value += addressOf(target.index);
      if (relocation.generic) value += windowOf(program.variables[target.index].space);
    }
    value >>= relocation.shift;
    std::memcpy(&region.bytes()[relocation.offset], &value, relocation.size);
  }
  if (isConst) region.protect();
}

Segment Grid::makeSharedMemory() {
  Segment shared(Space::Shared, budget);
  placeSharedParameters(shared);
  if (program.usesReservedShared)
    reservedShared = shared.push("reserved shared memory", 2 * reservedPart, 16, garbage);
  u64 dynamicAlignment = 0;
  for (auto [index, variable] : llvm::enumerate(program.variables)) {
    if (variable.isDynamic())
      dynamicAlignment = std::max(dynamicAlignment, variable.alignment);
    else if (variable.space == Space::Shared)
      addresses[index] = shared.push(nameOf(variable), variable.size, variable.alignment, garbage);
  }
  if (dynamicAlignment == 0) return shared;
  u64 start = shared.push("dynamic shared memory", dispatch.sharedBytes, dynamicAlignment, garbage);
  for (auto [index, variable] : llvm::enumerate(program.variables))
    if (variable.isDynamic()) addresses[index] = start;
  return shared;
}

u64 Grid::totalSharedBytes() {
  if (!staticShared) staticShared = staticSharedBytes(program, kernel);
  // PTX ISA 10.30.
  u64 unit = program.sm >= 30 && program.sm < 80 ? 256 : 128;
  return llvm::alignTo(*staticShared + dispatch.sharedBytes, unit);
}

u64 Grid::addressOf(u32 variable) const {
  if (addresses[variable]) return addresses[variable];
  unsupported("undefined variable " + program.variables[variable].name);
}

void Grid::run() {
  Random order(options.seed, /*index=*/3);
  u64 warpsPerBlock = llvm::divideCeil(dispatch.block.volume(), warpSize);
  u64 hastyWarp = warpsPerBlock >= 3 ? 1 + order.below(warpsPerBlock - 1) : warpsPerBlock;
  u64 started = 0, clusterSize = dispatch.membershipOf(0).sizes.volume(),
      fixedBytes = budget.claimed();
  std::list<Block> blocks;
  std::vector<Warp*> warps;
  while (true) {
    while (started * clusterSize < dispatch.grid.volume() &&
           budget.claimed() - fixedBytes < residentBytes &&
           blocks.size() * warpsPerBlock * warpSize < residentThreads) {
      auto cluster = std::make_shared<Cluster>();
      for (u32 rank = 0; rank < clusterSize; ++rank)
        for (Warp& warp :
             blocks.emplace_back(*this, dispatch.blockOf(started, rank), cluster).warps)
          warps.push_back(&warp);
      ++started;
    }
    if (warps.empty()) return;

    for (size_t i = 1; i < warps.size(); ++i) std::swap(warps[i], warps[order.below(i + 1)]);
    bool progressed = false;
    for (Warp* warp : warps)
      for (unsigned turn = warp->index == hastyWarp ? hastyTurns : 1; turn > 0; --turn)
        progressed |= warp->takeTurn();
    if (!progressed) warps.front()->reportDeadlock();
    llvm::erase_if(warps, [](const Warp* warp) { return warp->finished(); });
    blocks.remove_if([](const Block& block) { return block.liveWarps == 0; });
  }
}

void Grid::noteStaleRead(const Instruction& instruction, const Region& region,
                         StaleRead::Cause cause) {
  if (emulation::wantsStaleReads(notes))
    emulation::recordStaleRead(
        notes, {.cause = cause, .position = instruction.position(), .region = region.name()});
}

Execution Grid::report() const {
  Execution execution = notes;
  if (causality) causality->report(execution);
  for (const auto& [mnemonic, opcode] : program.opcodes) {
    if (!executed[opcode.index]) continue;
    execution.opcodes.insert(mnemonic.str());
    execution.approximate |= opcode.qualifiers.approximate;
  }
  return execution;
}

} // namespace lanediff::ptx
