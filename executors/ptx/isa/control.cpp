// Branches, calls and the ends of threads (PTX ISA 9.7.12 and 9.7.19).
#include "executors/ptx/isa/scalar.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace lanediff::ptx {
namespace {

void decodeControl(Decoder& decoder) { decoder.instruction.effect = Effect::Control; }

void decodeBranch(Decoder& decoder) {
  decoder.label();
  decodeControl(decoder);
}

void branch(Step& step) { step.warp.split(step.mask).next = step.instruction.targets[0]; }

void decodeIndexedBranch(Decoder& decoder) {
  decoder.source(Type::bits(32));
  decoder.labelList();
  decodeControl(decoder);
}

void indexedBranch(Step& step) {
  llvm::ArrayRef<u32> targets = step.instruction.targets;
  forEachValue<u32>(step.mask, step.source(0), [&](u32 index, LaneMask lanes) {
    step.warp.blamed = *LanesOf(lanes);
    if (index >= targets.size())
      fault(Fault::Rule::BadJump,
            llvm::formatv("branch index {0} with only {1} targets", index, targets.size()));
    step.warp.split(lanes).next = targets[index];
  });
}

/// One side of a call: what a frame passes or receives.
struct Arguments {
  Frame& frame;
  llvm::ArrayRef<Operand> operands;

  /// The bytes of an operand that is not a constant.
  llvm::MutableArrayRef<u8> bytes(const Operand& operand, Warp& warp, unsigned lane) const {
    size_t size = llvm::divideCeil(operand.width, 8);
    if (operand.kind == Operand::Kind::Register)
      return {reinterpret_cast<u8*>(&frame.registers[operand.index][lane]), size};
    if (size == 0) return {};
    Location at = warp.stackOf(lane).locate(frame.registers[ParamBase][lane] + operand.value);
    return at.region.bytes().slice(at.offset, size);
  }
};

bool fit(llvm::ArrayRef<Operand> actuals, llvm::ArrayRef<Operand> formals) {
  return llvm::equal(actuals, formals, [](const Operand& actual, const Operand& formal) {
    return actual.kind == Operand::Kind::Constant ? formal.width <= 64
                                                  : actual.width == formal.width;
  });
}

void pass(Warp& warp, LaneMask lanes, Arguments from, Arguments to) {
  for (auto [source, target] : llvm::zip(from.operands, to.operands)) {
    for (unsigned lane : LanesOf(lanes)) {
      llvm::MutableArrayRef<u8> out = to.bytes(target, warp, lane);
      const u8* in = source.kind == Operand::Kind::Constant
                         ? reinterpret_cast<const u8*>(&source.value)
                         : from.bytes(source, warp, lane).data();
      std::copy_n(in, out.size(), out.begin());
    }
  }
}

/// What the driver supplies ("PTX Writer's Guide to Interoperability", 3). Nothing is printed.
void callDriver(Step& step, LaneMask lanes, llvm::StringRef name, Arguments from, Arguments to) {
  if (name == "__assertfail") fault(Fault::Rule::Trap, "an assertion failed");
  bool allocates = name == "malloc" && from.operands.size() == 1;
  if (!allocates && name != "vprintf" && name != "free")
    unsupported("call to the undefined function " + name);
  for (unsigned lane : LanesOf(lanes)) {
    u64 value = 0;
    if (const Operand* size = from.operands.data(); allocates) {
      value = size->value;
      if (size->kind != Operand::Kind::Constant) {
        value = 0;
        llvm::copy(from.bytes(*size, step.warp, lane).take_front(sizeof value),
                   reinterpret_cast<u8*>(&value));
      }
      value = step.warp.grid.allocate(value);
    }
    for (const Operand& result : to.operands) {
      llvm::MutableArrayRef<u8> out = to.bytes(result, step.warp, lane).take_front(sizeof value);
      std::memcpy(out.data(), &value, out.size());
    }
  }
}

void call(Step& step) {
  auto actuals = llvm::ArrayRef(step.instruction.sources).drop_front();
  forEachValue<u64>(step.mask, step.source(0), [&](u64 address, LaneMask lanes) {
    step.warp.blamed = *LanesOf(lanes);
    const Function& callee = step.warp.grid.program.functionAt(address);
    if (callee.isKernel) fault(Fault::Rule::BadCall, "call to the kernel " + callee.name);
    if (callee.code.empty())
      return callDriver(step, lanes, callee.name, {step.frame, actuals},
                        {step.frame, step.instruction.results});
    if (!fit(actuals, callee.parameters) || !fit(step.instruction.results, callee.results))
      fault(Fault::Rule::BadCall, "the call does not match the parameters of " + callee.name);
    Path& path = step.warp.split(lanes);
    path.frame = step.warp.makeFrame(callee, lanes, &path);
    path.next = 0;
    pass(step.warp, lanes, {step.frame, actuals}, {*path.frame, callee.parameters});
  });
}

void exitThread(Step& step) { step.warp.exit(step.mask); }

void returnToCaller(Step& step) {
  Frame& frame = step.frame;
  if (!frame.caller) return exitThread(step);
  Path& path = step.warp.split(step.mask);
  path.frame = frame.caller;
  path.next = frame.returnTo;
  pass(step.warp, step.mask, {frame, frame.function.results}, {*path.frame, path.issued().results});
  for (unsigned lane : step.lanes())
    step.warp.stackOf(lane).popTo(frame.registers[EntryStack][lane]);
}

} // namespace

void addControlInstructions(InstructionTable& table) {
  using decoded::Flow;
  auto add = [&](const char* syntax, Flow flow, Form form) {
    form.flow = flow;
    table.add(syntax, form);
  };
  add("bra {uni}", Flow::Jump, {decodeBranch, branch});
  add("brx idx {uni}", Flow::Jump, {decodeIndexedBranch, indexedBranch});
  add("call {uni}", Flow::Call, {decodeCall, call});
  add("ret {uni}", Flow::Indirect, {decodeControl, returnToCaller});
  add("exit", Flow::End, {decodeControl, exitThread});
  add("trap", Flow::End,
      {decodeControl, [](Step&) { fault(Fault::Rule::Trap, "the kernel trapped"); }});
  // These concern only timing, counters, and grids that we do not launch.
  for (const char* syntax :
       {"nanosleep u32", "pmevent {mask}", "setmaxnreg inc|dec sync aligned u32"})
    table.add(syntax, {decodeWord, [](Step&) {}});
  table.add("griddepcontrol launch_dependents|wait", {decodeNothing, [](Step&) {}});
}

} // namespace lanediff::ptx
