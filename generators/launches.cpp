#include "generators/launches.h"

#include "core/binding.h"
#include "core/elements.h"
#include "core/inferred_launch.h"
#include "core/reach.h"
#include "generators/builder.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Everything that is computed or loaded from a value, also in the functions that it is passed to.
SetVector<const Value*> dependentsOf(const Value& origin) {
  SetVector<const Value*> found;
  found.insert(&origin);
  for (size_t next = 0; next < found.size(); ++next)
    for (const llvm::Use& use : found[next]->uses()) {
      found.insert(use.getUser());
      const auto* call = dyn_cast<CallInst>(use.getUser());
      const Function* callee = call ? call->getCalledFunction() : nullptr;
      if (callee && !callee->isDeclaration() && use.getOperandNo() < callee->arg_size())
        found.insert(callee->getArg(use.getOperandNo()));
    }
  return found;
}

/// Whether a value that is not itself an address is used as an index, a size or a loop's bound.
bool steers(const Value* value) {
  return !value->getType()->isPtrOrPtrVectorTy() && any_of(value->users(), [](const User* user) {
    if (isa<ICmpInst>(user))
      return any_of(user->operand_values(), [](const Value* operand) {
        const auto* step = dyn_cast<BinaryOperator>(operand);
        return isa<PHINode>(operand) || (step && isa<PHINode>(step->getOperand(0)));
      });
    return isa<GetElementPtrInst, AllocaInst, MemIntrinsic, ExtractElementInst>(user);
  });
}

} // namespace

/// The values of one launch.
class Launches::Drawer {
public:
  Drawer(const Launches& launches, Random& random) : launches(launches), random(random) {}

  /// How the elements of one argument are drawn.
  Draw drawFor(Type* type, bool isSteering) {
    if (random.below(100) < (isSteering ? 75U : 8U))
      return small(type, uint64_t{1} << random.below(isSteering ? 7 : 4));
    return [this, type](Random&) { return drawn.emplace_back(anyElement(type)); };
  }

private:
  static Draw small(Type* type, uint64_t bound) {
    if (type->isFloatingPointTy()) return floatsAmong(formatOf(type), {0, -0.0, 1, -1, 2, 0.5, 3});
    return [=](Random& own) { return APInt(64, own.below(bound + 1)).zextOrTrunc(widthOf(type)); };
  }

  APInt anyElement(Type* type) {
    unsigned width = widthOf(type), kind = random.below(10);
    bool isFloat = type->isFloatingPointTy();
    if (kind < 2 && !drawn.empty()) {
      APInt other = drawn[drawn.size() - 1 - random.below(std::min<size_t>(drawn.size(), 8))];
      if (other.getBitWidth() == width)
        return isFloat ? nearFloat(formatOf(type))(random, other) : near(random, other);
    }
    if (kind < 4 && !isFloat && !launches.integers.empty())
      return near(random,
                  launches.integers[random.below(launches.integers.size())].sextOrTrunc(width));
    if (kind < 4 && isFloat && !launches.floats.empty()) {
      APFloat constant = launches.floats[random.below(launches.floats.size())];
      bool isInexact = false;
      constant.convert(formatOf(type), RoundingMode::NearestTiesToEven, &isInexact);
      return nearFloat(formatOf(type))(random, constant.bitcastToAPInt());
    }
    if (isFloat && kind < 6)
      return floatsAmong(formatOf(type), {0, -0.0, NAN, INFINITY, -INFINITY, 1, -1})(random);
    return edgesOf(type)(random);
  }

  const Launches& launches;
  Random& random;
  std::vector<APInt> drawn;
};

Launches::Launches(const Function& kernel) : kernel(kernel) {
  for (const llvm::Argument& parameter : kernel.args()) {
    Use& use = uses.emplace_back();
    for (const Value* value : dependentsOf(parameter)) {
      Type* type = value->getType()->getScalarType();
      bool isSource = value == &parameter || isa<LoadInst, AtomicRMWInst, ExtractValueInst>(value);
      if (isSource && (type->isIntegerTy() || type->isIEEELikeFPTy()) &&
          !is_contained(use.types, type))
        use.types.push_back(type);
      use.steers |= steers(value);
    }
  }
  for (const GlobalValue* global : reachableFrom(kernel))
    if (const auto* function = dyn_cast<Function>(global))
      for (const Instruction& instruction : instructions(*function))
        for (const Value* operand : instruction.operand_values()) {
          const auto* constant = dyn_cast<Constant>(operand);
          if (!constant || isa<GetElementPtrInst>(instruction)) continue;
          for (unsigned lane = 0; lane < lanesOf(constant->getType()); ++lane) {
            const Constant* one =
                constant->getType()->isVectorTy() ? constant->getAggregateElement(lane) : constant;
            if (const auto* integer = dyn_cast_or_null<ConstantInt>(one))
              integers.push_back(integer->getValue());
            if (const auto* real = dyn_cast_or_null<ConstantFP>(one))
              floats.push_back(real->getValue());
          }
        }
}

Launch Launches::withOtherValues(Launch launch, Random& random) const {
  Drawer drawer(*this, random);
  uint64_t threads = launch.grid.volume() * launch.block.volume();
  for (auto [parameter, use, argument] : zip(kernel.args(), uses, launch.args)) {
    if (auto* immediate = std::get_if<Immediate>(&argument)) {
      Draw draw = drawer.drawFor(parameter.getType()->getScalarType(), use.steers);
      for (APInt& lane : immediate->lanes)
        lane = draw(random).zext(widthOf(parameter.getType()) + 1);
      continue;
    }
    auto& buffer = std::get<Buffer>(argument);
    buffer.expect.reset();
    if (use.types.empty()) continue;
    Type* type = use.types[random.below(3) ? 0 : random.below(use.types.size())];
    uint64_t size = buffer.size();
    ElementType element = size % sizeOf(elementOf(type)) ? ElementType::I8 : elementOf(type);
    if (8 * sizeOf(element) != widthOf(type))
      type = Type::getIntNTy(type->getContext(), 8 * sizeOf(element));
    buffer = {.type = element, .count = size / sizeOf(element)};
    // An odd period lets neighbouring buffers and threads meet in ever new ways.
    uint64_t period =
        random.below(8) ? std::min<uint64_t>(threads, 96) + 2 * random.below(16) + 1 : 1;
    Draw draw = drawer.drawFor(type, use.steers);
    for (uint64_t left = std::min(period, buffer.count); left > 0; --left)
      appendElement(buffer.values, draw(random));
  }
  return launch;
}

Launch Launches::withOtherThreads(Launch launch, Random& random) const {
  constexpr std::array counts{1U, 1U, 2U, 3U, 4U, 32U, 33U, 64U, 65U, 96U, 128U, 256U};
  Launch usual = inferLaunch(kernel);
  BlockBounds bounds = blockBoundsOf(kernel);
  if (!usual.cluster) launch.grid = random.below(2) ? usual.grid : Dim3{};
  if (bounds.required) return launch;
  launch.block = random.below(2) ? usual.block : Dim3{};
  if (usual.block.x > 1) launch.block.x = counts[random.below(counts.size())];
  if (launch.block.volume() < bounds.fewest || launch.block.volume() > bounds.most)
    launch.block = usual.block;
  return launch;
}

std::optional<reference::Interpretation> interpretGrowing(const Function& kernel, Launch& launch,
                                                          uint64_t maxSteps) {
  constexpr uint64_t largest = uint64_t{1} << 20;
  constexpr unsigned mostRounds = 24;
  for (unsigned round = 0;; ++round) {
    std::optional<Dispatch> dispatch = expectedToOptional(bind(launch, kernel));
    if (!dispatch) return std::nullopt;
    reference::Interpretation run = reference::interpret(kernel, *dispatch, {.maxSteps = maxSteps});
    bool hasGrown = false;
    for (auto [wanted, argument, parameter] : zip(run.wantedSizes, launch.args, dispatch->args)) {
      auto* buffer = std::get_if<Buffer>(&argument);
      if (round == mostRounds || parameter.passing == Passing::Value || wanted <= buffer->size() ||
          wanted > largest)
        continue;
      buffer->count = PowerOf2Ceil(2 * wanted) / sizeOf(buffer->type);
      hasGrown = true;
    }
    if (!hasGrown) return run;
  }
}

} // namespace lanediff::generators
