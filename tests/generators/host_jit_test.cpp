// Holds the reference against LLVM's backend for the host, on generated programs of one thread.

#include "core/binding.h"
#include "formats/case_file.h"
#include "generators/generator.h"
#include "oracles/reference/interpreter.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>
#include <llvm/ExecutionEngine/Orc/AbsoluteSymbols.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/Transforms/Scalar/LowerAtomicPass.h>
#include <llvm/Transforms/Scalar/Scalarizer.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff {
namespace {

using reference::Cell;
using reference::Kind;

#ifdef __x86_64__
using Quad = __float128;
#else
using Quad = long double;
#endif

/// The compiler runtime's conversion to bfloat, which older C libraries lack. The result goes in
/// the low half of a floating-point register.
template <class Source> float toBFloat(Source value) {
  APFloat number = [&] {
    if constexpr (sizeof value == 16)
      return APFloat(APFloat::IEEEquad(),
                     APInt(128, std::bit_cast<std::array<uint64_t, 2>>(value)));
    else
      return APFloat(value);
  }();
  bool inexact = false;
  number.convert(APFloat::BFloat(), RoundingMode::NearestTiesToEven, &inexact);
  return std::bit_cast<float>(uint32_t(number.bitcastToAPInt().getZExtValue()));
}

/// Replaces NVVM's intrinsics by what they do in a launch of one thread. False if one is left.
bool replaceTargetIntrinsics(Module& module) {
  for (Function& function : make_early_inc_range(module)) {
    StringRef name = function.getName();
    if (name.starts_with("llvm.amdgcn.") && !function.use_empty()) return false;
    if (!name.consume_front("llvm.nvvm.")) continue;
    Constant* value = nullptr;
    if (name.consume_front("read.ptx.sreg.")) {
      bool isSize = name.starts_with("ntid") || name.starts_with("nctaid");
      if (!isSize && !name.starts_with("tid") && !name.starts_with("ctaid") && name != "laneid")
        return false;
      value = ConstantInt::get(function.getReturnType(), isSize);
    } else if (!name.starts_with("barrier.cta.sync") && !name.starts_with("membar")) {
      return false;
    }
    for (User* call : make_early_inc_range(function.users())) {
      if (value) call->replaceAllUsesWith(value);
      cast<Instruction>(call)->eraseFromParent();
    }
    function.eraseFromParent();
  }
  return true;
}

/// The host has no dynamic shared memory, another `va_list`, no address that fits a narrow
/// initialiser, and no saturating conversion to more than 128 bits.
bool suitsHost(const Module& module) {
  auto isBeyondHost = [](const Function& function) {
    return function.isVarArg() || (is_contained({Intrinsic::fptosi_sat, Intrinsic::fptoui_sat},
                                                function.getIntrinsicID()) &&
                                   function.getReturnType()->getScalarSizeInBits() > 128);
  };
  return none_of(module, isBeyondHost) && none_of(module.globals(), [](const GlobalVariable& one) {
           return one.isDeclaration() ||
                  (one.getValueType()->isIntegerTy() && isa<ConstantExpr>(one.getInitializer()));
         });
}

/// Steers round the host backend's own faults. It mishandles some vectors and atomics of 16-bit
/// floats, quiets the NaNs that it returns in x87 registers, rounds twice from integers to bfloat,
/// overflows the exponent from very wide integers, and takes a bfloat's bits to be non-negative.
/// A `coldcc` function restores the register that holds its result.
void avoidHostFaults(Module& module) {
  for (Function& function : module) {
    function.setCallingConv(CallingConv::C);
    for (Instruction& instruction : instructions(function))
      if (auto* call = dyn_cast<CallBase>(&instruction)) call->setCallingConv(CallingConv::C);
  }
  for (Function& function : module)
    for (User* user : to_vector(function.users()))
      if (InlineFunctionInfo info; isa<CallBase>(user) && !function.isDeclaration())
        InlineFunction(*cast<CallBase>(user), info);

  FunctionAnalysisManager analyses;
  PassBuilder().registerFunctionAnalyses(analyses);
  for (Function& function : module) {
    if (function.isDeclaration()) continue;
    LowerAtomicPass().run(function, analyses);
    ScalarizerPass().run(function, analyses);
    for (Instruction& instruction : instructions(function)) {
      IRBuilder<> builder(&instruction);
      auto* conversion = dyn_cast<CastInst>(&instruction);
      if (isa<BitCastInst>(instruction) && conversion->getSrcTy()->isBFloatTy()) {
        Value* slot = builder.CreateAlloca(conversion->getSrcTy());
        builder.CreateStore(conversion->getOperand(0), slot, /*isVolatile=*/true);
        instruction.replaceAllUsesWith(
            builder.CreateLoad(instruction.getType(), slot, /*isVolatile=*/true));
      }
      if (isa<SIToFPInst, UIToFPInst>(instruction) &&
          (instruction.getType()->isBFloatTy() ||
           conversion->getSrcTy()->getScalarSizeInBits() > 128)) {
        Value* source = instruction.getOperand(0);
        Value* widened = builder.CreateIntCast(
            source, builder.getIntNTy(source->getType()->getIntegerBitWidth() + 1),
            isa<SIToFPInst>(instruction));
        Value* exact = builder.CreateSIToFP(widened, Type::getFP128Ty(module.getContext()));
        instruction.replaceAllUsesWith(builder.CreateFPTrunc(exact, instruction.getType()));
      }
    }
  }
}

/// Adds `void entry(ptr* arguments)`, which calls the kernel. Each pointer is to an argument's
/// bytes.
void addEntry(Function& kernel) {
  Module& module = *kernel.getParent();
  IRBuilder<> builder(module.getContext());
  Function* entry =
      Function::Create(FunctionType::get(builder.getVoidTy(), {builder.getPtrTy()}, false),
                       Function::ExternalLinkage, "entry", module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));
  SmallVector<Value*> arguments;
  for (const llvm::Argument& parameter : kernel.args()) {
    Type* type = parameter.getType();
    Value* bytes = builder.CreateLoad(
        builder.getPtrTy(),
        builder.CreateConstGEP1_32(builder.getPtrTy(), entry->getArg(0), parameter.getArgNo()));
    if (type->isPointerTy()) {
      arguments.push_back(builder.CreateAddrSpaceCast(bytes, type));
    } else if (type->isAggregateType()) {
      arguments.push_back(builder.CreateLoad(type, bytes));
    } else {
      unsigned width = module.getDataLayout().getTypeSizeInBits(type);
      Value* whole = builder.CreateLoad(builder.getIntNTy(alignTo(width, 8)), bytes);
      arguments.push_back(
          builder.CreateBitCast(builder.CreateTrunc(whole, builder.getIntNTy(width)), type));
    }
  }
  kernel.setCallingConv(CallingConv::C);
  builder.CreateCall(&kernel, arguments)->setAttributes(kernel.getAttributes());
  builder.CreateRetVoid();
}

/// Generates code for the oldest processor of the host's kind, so that results do not depend on the
/// machine. Its backends take the GPU's address spaces for ordinary memory.
class Host {
public:
  Host() {
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
    orc::JITTargetMachineBuilder machine{Triple(sys::getProcessTriple())};
    machine.setCodeGenOptLevel(CodeGenOptLevel::None);
    jit = cantFail(orc::LLJITBuilder().setJITTargetMachineBuilder(machine).create());
    auto symbol = [](auto* function) {
      return orc::ExecutorSymbolDef::fromPtr(function, JITSymbolFlags::Exported);
    };
    cantFail(jit->getMainJITDylib().define(
        orc::absoluteSymbols({{jit->mangleAndIntern("__truncsfbf2"), symbol(&toBFloat<float>)},
                              {jit->mangleAndIntern("__truncdfbf2"), symbol(&toBFloat<double>)},
                              {jit->mangleAndIntern("__trunctfbf2"), symbol(&toBFloat<Quad>)}})));
  }

  /// The arguments' bytes after the run.
  Expected<std::vector<Bytes>> run(Case program, const Dispatch& dispatch) {
    program.module->setTargetTriple(jit->getTargetTriple());
    program.module->setDataLayout(jit->getDataLayout());
    avoidHostFaults(*program.module);
    addEntry(*program.module->getFunction(dispatch.kernel));
    orc::ResourceTrackerSP tracker = jit->getMainJITDylib().createResourceTracker();
    cantFail(jit->addIRModule(tracker, {std::move(program.module), std::move(program.context)}));
    Expected<orc::ExecutorAddr> entry = jit->lookup("entry");

    BumpPtrAllocator memory;
    std::vector<uint8_t*> arguments;
    for (const Parameter& argument : dispatch.args) {
      arguments.push_back(
          static_cast<uint8_t*>(memory.Allocate(argument.bytes.size(), bufferAlignment)));
      copy(argument.bytes, arguments.back());
    }
    if (entry) entry->toPtr<void(uint8_t**)>()(arguments.data());
    cantFail(tracker->remove());
    if (!entry) return entry.takeError();

    std::vector<Bytes> results;
    for (auto [start, argument] : zip(arguments, dispatch.args))
      results.emplace_back(start, start + argument.bytes.size());
    return results;
  }

private:
  std::unique_ptr<orc::LLJIT> jit;
};

/// The first byte at which the host's result is not one that the reference allows.
std::optional<uint64_t> firstDifference(const reference::Storage& expected,
                                        const reference::AllowedFloats& choices,
                                        const Bytes& actual) {
  for (uint64_t at = 0; at < expected.bytes().size(); ++at) {
    const reference::Shade& shade = expected.shade(at);
    if ((expected.bytes()[at] ^ actual[at]) & ~(shade.unknown | shade.poison)) return at;
    if (shade.parts == 0 || shade.part != 0 || shade.parts > actual.size() - at) continue;
    Cell cell = expected.read(at, shade.parts);
    uint64_t bits = 0;
    std::memcpy(&bits, &actual[at], shade.parts);
    if ((cell.kind == Kind::NaN && !reference::FloatFormat::ofNaN(cell).isNaN(bits)) ||
        (cell.kind == Kind::Choice && !choices.allows(cell, bits)))
      return at;
  }
  return std::nullopt;
}

void expectAgreement(ArrayRef<std::string> profiles, unsigned programs) {
  constexpr unsigned seed = 1;
  generators::Recipe recipe{.profiles = cantFail(generators::profilesNamed(profiles)),
                            .targets = {lanediff::Target::defaultFor(Backend::NVPTX)},
                            .singleThread = true};
  Host host;
  unsigned compared = 0;
  for (unsigned index = 0; index < programs; ++index) {
    SCOPED_TRACE(formatv("program {0} of seed {1}", index, seed).str());
    Case program = generators::generate(recipe, seed, index);
    // The host runs with subnormals, whatever the attributes say.
    for (Function& function : *program.module)
      for (StringRef mode : {"denormal-fp-math", "denormal-fp-math-f32"})
        function.removeFnAttr(mode);
    std::string text = printCase(*program.module, program.launch);
    const Function& kernel = *program.module->getFunction(program.launch.kernel);
    Dispatch dispatch = cantFail(bind(program.launch, kernel));
    reference::Interpretation run = reference::interpret(kernel, dispatch);
    EXPECT_NE(test::endingOf(run), test::Ending::Undefined) << test::detailOf(run) << text;
    if (test::endingOf(run) != test::Ending::Finished || !suitsHost(*program.module) ||
        !replaceTargetIntrinsics(*program.module))
      continue;

    ScopedFatalErrorHandler showProgram(
        [](void* shown, const char* reason, bool) {
          errs() << "the host's backend gave up: " << reason << '\n'
                 << *static_cast<std::string*>(shown);
        },
        &text);
    Expected<std::vector<Bytes>> results = host.run(std::move(program), dispatch);
    ASSERT_TRUE(bool(results)) << toString(results.takeError()) << text;
    for (auto [argument, buffer, actual] : enumerate(run.expectation.buffers, *results))
      if (auto at = firstDifference(buffer.contents, run.expectation.allowedFloats, actual))
        ADD_FAILURE() << formatv(
                             "argument {0}, byte {1}: the reference has {2:x}, the host {3:x}\n",
                             argument, *at, buffer.contents.bytes()[*at], actual[*at])
                             .str()
                      << text;
    ++compared;
  }
  EXPECT_GT(compared, programs * 3 / 4);
}

TEST(HostJit, AgreesWithTheReferenceOnIntegers) {
  expectAgreement({"widths", "cached-loads", "atomics"}, 1000);
}

TEST(HostJit, AgreesWithTheReferenceOnFloats) { expectAgreement({"floats"}, 600); }

TEST(HostJit, AgreesWithTheReferenceOnControlFlowMemoryAndCalls) {
  expectAgreement({"control-flow", "memory", "calls", "elementwise"}, 300);
}

} // namespace
} // namespace lanediff
