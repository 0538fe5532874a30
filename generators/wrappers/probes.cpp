#include "generators/wrappers/probes.h"

#include "generators/wrappers/edge_values.h"

#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Support/NVPTXAddrSpace.h>

using namespace llvm;

namespace lanediff::wrappers {
namespace {

constexpr Dim3 oneWarp{32}, fourWarps{128};

/// By position; the others get edge values.
using Fixed = std::map<unsigned, std::function<int64_t(unsigned row)>>;

auto always(int64_t number) {
  return [=](unsigned) { return number; };
}

Column columnOf(Type* type, const std::function<int64_t(unsigned row)>& number) {
  return [=](unsigned row, unsigned) { return bitsOf(type, number(row)); };
}

/// Calls with `args`, and then the rest, and stores the result.
void call(Harness& harness, FunctionCallee callee, const Fixed& fixed = {},
          SmallVector<Value*> args = {}) {
  for (auto [index, type] : drop_begin(enumerate(callee.getFunctionType()->params()), args.size()))
    args.push_back(harness.input(type, std::string(1, char('a' + index % 26)),
                                 fixed.contains(index) ? columnOf(type, fixed.at(index))
                                                       : edgeValues(type, index)));
  harness.output(harness.b.CreateCall(callee, args), "result");
}

Probe plain(std::string title, Dim3 block, const Fixed& fixed = {}, Dim3 grid = {}) {
  return {std::move(title), block, grid,
          [=](Harness& harness, FunctionCallee callee) { call(harness, callee, fixed); }};
}

void barrier(IRBuilder<>& b) {
  b.CreateIntrinsic(Intrinsic::nvvm_barrier_cta_sync_aligned_all, {b.getInt32(0)});
}

/// `sharers` threads meet on each cell, which starts with `initial`.
void onCell(Harness& harness, FunctionCallee callee, unsigned sharers, const Column& initial,
            function_ref<void(Value* pointer)> use) {
  IRBuilder<>& b = harness.b;
  Type* type = callee.getFunctionType()->getReturnType();
  Type* pointer = callee.getFunctionType()->getParamType(0);
  Value* index = b.CreateAnd(harness.row, -sharers);
  if (pointer->getPointerAddressSpace() != NVPTXAS::ADDRESS_SPACE_SHARED)
    return use(b.CreateAddrSpaceCast(harness.cell(type, "cell", initial, index), pointer));

  auto slot = harness.sharedMemory(PowerOf2Ceil(divideCeil(type->getPrimitiveSizeInBits(), 8)));
  Value* home = harness.cell(type, "cell", initial);
  Value* contents = b.CreateLoad(type, home);
  b.CreateStore(contents, slot(harness.row));
  barrier(b);
  use(slot(index));
  barrier(b);
  b.CreateStore(b.CreateLoad(type, slot(harness.row)), home);
}

std::vector<Probe> atomics(FunctionType& type) {
  Type* number = type.getReturnType();
  // Sums of small whole numbers are exact in any order.
  Fixed small{{1, [](unsigned row) { return 3 + row % 5; }}, {2, always(4)}};
  auto probe = [](const char* title, unsigned sharers, const Column& initial, const Fixed& fixed) {
    return Probe{title,
                 fourWarps,
                 {},
                 [=](Harness& harness, FunctionCallee callee) {
                   onCell(harness, callee, sharers, initial,
                          [&](Value* pointer) { call(harness, callee, fixed, {pointer}); });
                 },
                 sharers > 1};
  };
  return {probe("uncontended", 1, edgeValues(number, 0), {}),
          probe("contended", 4, columnOf(number, always(3)), small)};
}

/// All threads of a warp give `ldu` the same address.
Probe load(FunctionType& type, unsigned sharers) {
  return {"", fourWarps, {}, [=, &type](Harness& harness, FunctionCallee callee) {
            Type* loaded = type.getReturnType();
            Value* alignment = harness.b.getInt32(divideCeil(loaded->getScalarSizeInBits(), 8));
            onCell(harness, callee, sharers, edgeValues(loaded, 0),
                   [&](Value* pointer) { call(harness, callee, {}, {pointer, alignment}); });
          }};
}

/// PTX ISA, "shfl.sync": `c` packs a segment mask in bits 8 to 12 and a clamp in bits 0 to 4.
std::vector<Probe> shuffles(StringRef name, Dim3 block) {
  unsigned first = name.contains(".sync.") ? 1 : 0;
  auto probe = [&](const char* title, unsigned width, std::function<int64_t(unsigned)> lane) {
    Fixed fixed{{first, [](unsigned row) { return 100 + row; }},
                {first + 1, std::move(lane)},
                {first + 2, always((32 - width) << 8 | (name.contains(".up.") ? 0 : 31))}};
    if (first) fixed[0] = always(-1);
    return plain(
        formatv("{0}, with the last operand as NVVM packs it: (32 - width) << 8 | clamp", title),
        block, fixed);
  };
  return {probe("across a warp", 32, always(1)), probe("across a warp", 32, always(21)),
          probe("with a source for each lane", 32, [](unsigned row) { return row * 7 % 32; }),
          probe("in segments of 8 lanes", 8, always(3))};
}

/// Votes, matches and reductions, whose threads need to agree now and then.
std::vector<Probe> collectives(StringRef name, FunctionType& type, Dim3 block) {
  unsigned last = type.getNumParams() - 1;
  bool hasMask = name.contains("sync");
  unsigned mask = name.starts_with("redux.") ? last : 0, value = hasMask && mask == 0 ? 1 : 0;
  std::vector<Probe> probes;
  for (const Fixed& values : {Fixed{{value, always(0)}}, Fixed{{value, always(1)}},
                              Fixed{{value, [](unsigned row) { return row % 32 == 31; }}},
                              Fixed{{value, [](unsigned row) { return row % 3; }}}, Fixed{}}) {
    Fixed fixed = values;
    if (hasMask) fixed[mask] = always(-1);
    probes.push_back(plain("", block, fixed));
  }
  return probes;
}

/// Each thread reads what another wrote before the barrier.
Probe exchange(StringRef name, Dim3 block, unsigned distance) {
  bool isForWarp = name.contains("warp"), takesPredicate = name.starts_with("barrier0.");
  bool hasCount = !name.ends_with(".all");
  return {"exchanging values through shared memory",
          block,
          {},
          [=](Harness& harness, FunctionCallee callee) {
            IRBuilder<>& b = harness.b;
            auto slot = harness.sharedMemory(4);
            Value* posted = b.CreateAdd(harness.row, b.getInt32(100));
            b.CreateStore(posted, slot(harness.row));
            SmallVector<Value*> args;
            for (auto [index, type] : enumerate(callee.getFunctionType()->params()))
              if (type->isIntegerTy(32) && !takesPredicate && index <= unsigned{hasCount})
                args.push_back(b.getInt32(isForWarp ? -1 : index == 0 ? 0 : block.x));
            call(harness, callee, {}, args);
            harness.output(b.CreateLoad(b.getInt32Ty(), slot(b.CreateXor(harness.row, distance))),
                           "received");
          }};
}

bool startsWithAny(StringRef name, std::initializer_list<StringRef> prefixes) {
  return any_of(prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

} // namespace

Expected<std::vector<Probe>> probesFor(StringRef name, FunctionType& type, bool hasWideWarps) {
  Dim3 warps = hasWideWarps ? oneWarp : fourWarps;
  ArrayRef<Type*> numbers = type.params();
  bool takesAddress = startsWithAny(name, {"atomic.", "ldg.global.", "ldu.global."}) &&
                      numbers.size() >= 2 && numbers.front()->isPointerTy() &&
                      Harness::isNumeric(type.getReturnType());
  if (!all_of(numbers.drop_front(takesAddress), Harness::isNumeric) || type.isVarArg())
    return createStringError("there is no probe for what it takes");

  if (takesAddress && name.starts_with("atomic.")) return atomics(type);
  if (takesAddress) return std::vector{load(type, name.starts_with("ldu.") ? 32 : 1)};
  if (name.starts_with("shfl.")) return shuffles(name, warps);
  if (startsWithAny(name, {"vote.", "match.", "redux."})) return collectives(name, type, warps);
  if (name == "bar.warp.sync") return std::vector{exchange(name, warps, 1)};
  if (startsWithAny(name, {"barrier", "bar."})) return std::vector{exchange(name, fourWarps, 127)};
  if (type.getReturnType()->isVoidTy()) return createStringError("it has no result to compare");
  if (name.contains("lane") || name.contains("warp") || name == "activemask")
    return std::vector{plain("", warps)};
  // All six sizes differ.
  if (name.starts_with("read.ptx.sreg."))
    return std::vector{plain("in a grid of 2x3x4 blocks of 7x6x5", {7, 6, 5}, {}, {2, 3, 4}),
                       plain("in a block of 1024", {1024})};
  return std::vector{plain("", {512})};
}

} // namespace lanediff::wrappers
