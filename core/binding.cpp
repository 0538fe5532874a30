#include "core/binding.h"

#include "core/elements.h"
#include "core/limits.h"
#include "core/reach.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/NVPTXAddrSpace.h>

using namespace llvm;

namespace lanediff {

char LaunchError::ID;

namespace {

constexpr StringLiteral clusterAttribute = "nvvm.cluster_dim";

/// Vector lanes lie packed, with no padding between them.
Expected<Parameter> pack(const Immediate& value, unsigned laneBits, uint64_t size) {
  APInt bits(8 * size, 0);
  for (const auto& [index, lane] : enumerate(value.lanes)) {
    std::optional<APInt> fitted = fit(lane, laneBits);
    if (!fitted)
      return createStringError(
          formatv("{0} does not fit {1} bits", toString(lane, 10, /*Signed=*/true), laneBits));
    bits.insertBits(*fitted, index * laneBits);
  }
  Parameter parameter{Passing::Value};
  appendElement(parameter.bytes, bits);
  return parameter;
}

Expected<Parameter> bindOne(const Argument& arg, const llvm::Argument& parameter) {
  const DataLayout& layout = parameter.getParent()->getDataLayout();
  const auto* buffer = std::get_if<Buffer>(&arg);
  Type* type = parameter.getType();

  if (Type* aggregate = aggregatePassedBy(parameter)) {
    uint64_t size = layout.getTypeAllocSize(aggregate);
    if (!buffer || buffer->size() != size)
      return createStringError(formatv("it takes a buffer of {0} bytes, passed by value", size));
    return Parameter{Passing::Value, buffer->initialContents()};
  }
  if (type->isPointerTy()) {
    // Both backends number these address spaces alike.
    using namespace NVPTXAS;
    unsigned space = type->getPointerAddressSpace();
    if (!is_contained({ADDRESS_SPACE_GENERIC, ADDRESS_SPACE_GLOBAL, ADDRESS_SPACE_CONST,
                       ADDRESS_SPACE_SHARED},
                      space))
      return createStringError("a launch cannot pass a pointer into that address space");
    if (!buffer) return createStringError("it takes a buffer, not a number");
    // NVPTX's constant space is a memory of its own.
    bool isConstant = space == ADDRESS_SPACE_CONST &&
                      parameter.getParent()->getParent()->getTargetTriple().isNVPTX();
    Passing passing = space == ADDRESS_SPACE_SHARED ? Passing::Shared
                      : isConstant                  ? Passing::Constant
                                                    : Passing::Buffer;
    if (passing != Passing::Buffer && buffer->expect)
      return createStringError("that memory does not come back, so it takes no \"expect\"");
    return Parameter{passing, buffer->initialContents()};
  }
  if (!type->isIntOrIntVectorTy() && !type->isFPOrFPVectorTy())
    return createStringError("a launch cannot pass that type");

  auto* vector = dyn_cast<FixedVectorType>(type);
  const auto* value = std::get_if<Immediate>(&arg);
  if (vector && (!value || value->lanes.size() != vector->getNumElements()))
    return createStringError(formatv("it takes an array of {0}", vector->getNumElements()));
  if (!vector && (!value || value->shape != Immediate::Shape::Scalar))
    return createStringError("it takes an integer or a hex string");
  return pack(*value, type->getScalarSizeInBits(), layout.getTypeAllocSize(type));
}

Expected<Parameter> bindOne(const Argument& arg, uint64_t size) {
  if (const auto* buffer = std::get_if<Buffer>(&arg)) {
    if (size == sizeof(uint64_t)) return Parameter{Passing::Buffer, buffer->initialContents()};
    if (size == buffer->size()) return Parameter{Passing::Value, buffer->initialContents()};
    return createStringError("it is too small or too large to be a pointer");
  }
  const auto& value = std::get<Immediate>(arg);
  // A vector of three takes the room of four.
  uint64_t lanes =
      size % value.lanes.size() == 0 ? value.lanes.size() : PowerOf2Ceil(value.lanes.size());
  if (size == 0 || size % lanes != 0)
    return createStringError(formatv("it cannot hold {0} lanes", value.lanes.size()));
  return pack(value, 8 * size / lanes, size);
}

std::string describe(const llvm::Argument& parameter) {
  std::string text;
  raw_string_ostream out(text);
  parameter.printAsOperand(out);
  return text;
}

std::string describe(uint64_t size) { return formatv("{0} bytes", size); }

template <class Parameters>
Expected<Dispatch> bindAll(const Launch& launch, StringRef kernel, const Parameters& parameters,
                           uint32_t sharedBytes, std::optional<Dim3> cluster) {
  if (size_t count = range_size(parameters); launch.args.size() != count)
    return make_error<LaunchError>(
        "/args", formatv("kernel '{0}' takes {1} argument{2}, but the launch gives {3}", kernel,
                         count, count == 1 ? "" : "s", launch.args.size()));
  if (cluster && cluster->volume() > limits::clusterBlocks)
    return make_error<LaunchError>(
        "/cluster", formatv("a cluster is past the limit of {0} blocks", limits::clusterBlocks));
  if (cluster &&
      (launch.grid.x % cluster->x || launch.grid.y % cluster->y || launch.grid.z % cluster->z))
    return make_error<LaunchError>(
        "/grid", formatv("the grid must be a multiple of the cluster, which is [{0}, {1}, {2}]",
                         cluster->x, cluster->y, cluster->z));
  Dispatch dispatch{kernel.str(), launch.grid, launch.block, {}, sharedBytes, cluster};
  for (const auto& [index, arg, parameter] : enumerate(launch.args, parameters)) {
    Expected<Parameter> bound = bindOne(arg, parameter);
    if (!bound)
      return make_error<LaunchError>("/args/" + Twine(index),
                                     formatv("argument {0} ({1}): {2}", index, describe(parameter),
                                             toString(bound.takeError())));
    dispatch.args.push_back(std::move(*bound));
  }
  return dispatch;
}

/// Up to three comma-separated numbers.
std::optional<Dim3> sizesIn(const Function& kernel, StringRef attribute) {
  if (!kernel.hasFnAttribute(attribute)) return std::nullopt;
  Dim3 sizes;
  StringRef rest = kernel.getFnAttribute(attribute).getValueAsString();
  for (uint32_t* size : {&sizes.x, &sizes.y, &sizes.z}) {
    rest = rest.ltrim(", ");
    rest.consumeInteger(10, *size);
  }
  return sizes;
}

/// Absent for anything but a shared variable. Both backends give that space the same number.
std::optional<uint64_t> sharedSizeOf(const GlobalValue& global) {
  if (!isa<GlobalVariable>(global) || global.getAddressSpace() != NVPTXAS::ADDRESS_SPACE_SHARED ||
      !global.getValueType()->isSized())
    return std::nullopt;
  return global.getDataLayout().getTypeAllocSize(global.getValueType()).getKnownMinValue();
}

/// CUDA allows a block 48 KiB unless it is asked for more.
uint32_t defaultSharedBytes(const Function& kernel) {
  constexpr uint64_t kibibyte = 1024;
  if (none_of(kernel.getParent()->globals(), isDynamicShared)) return 0;
  uint64_t left = 48 * kibibyte;
  bool isReached = false;
  for (const GlobalValue* global : reachableFrom(kernel)) {
    isReached |= isDynamicShared(*global);
    left -= std::min(left, alignTo(sharedSizeOf(*global).value_or(0), kibibyte));
  }
  return isReached ? std::min(32 * kibibyte, left) : 0;
}

} // namespace

bool isDynamicShared(const GlobalValue& global) {
  return global.isDeclaration() && sharedSizeOf(global) == 0;
}

Expected<Dispatch> bind(const Launch& launch, const Function& kernel) {
  BlockBounds bounds = blockBoundsOf(kernel);
  if (std::optional<Dim3> block = bounds.required; block && *block != launch.block)
    return make_error<LaunchError>(
        "/block",
        formatv("the kernel requires a block of [{0}, {1}, {2}]", block->x, block->y, block->z));
  if (launch.block.volume() < bounds.fewest || launch.block.volume() > bounds.most)
    return make_error<LaunchError>("/block", formatv("the kernel takes {0} to {1} threads a block",
                                                     bounds.fewest, bounds.most));
  std::optional<Dim3> cluster = clusterOf(kernel);
  if (cluster && launch.cluster && launch.cluster != cluster)
    return make_error<LaunchError>("/cluster",
                                   formatv("the kernel requires a cluster of [{0}, {1}, {2}]",
                                           cluster->x, cluster->y, cluster->z));
  if (!cluster) cluster = launch.cluster;
  if (!cluster && kernel.hasFnAttribute(clusterAttribute))
    return make_error<LaunchError>("/cluster", "the kernel requires a \"cluster\" in its launch");
  if (std::optional<Dim3> most = sizesIn(kernel, "nvvm.maxclusterrank");
      most && cluster && cluster->volume() > most->x)
    return make_error<LaunchError>(
        "/cluster", formatv("the kernel takes at most {0} blocks a cluster", most->x));
  return bindAll(launch, kernel.getName(), kernel.args(),
                 launch.shared ? *launch.shared : defaultSharedBytes(kernel), cluster);
}

Expected<Dispatch> bind(const Launch& launch, const KernelSignature& kernel) {
  return bindAll(launch, kernel.name, kernel.parameterSizes, launch.shared.value_or(0),
                 launch.cluster ? launch.cluster : kernel.cluster);
}

Expected<size_t> chooseKernel(const Launch& launch, ArrayRef<std::string> kernels) {
  if (launch.kernel.empty() && kernels.size() == 1) return 0;
  if (const auto* named = find(kernels, launch.kernel); named != kernels.end())
    return named - kernels.begin();
  std::string cause = launch.kernel.empty() ? "the launch must name a \"kernel\""
                                            : "there is no kernel '" + launch.kernel + "'";
  return make_error<LaunchError>("/kernel", cause + "; the file has " +
                                                (kernels.empty() ? "none" : join(kernels, ", ")));
}

Type* aggregatePassedBy(const llvm::Argument& parameter) {
  if (parameter.hasByValAttr()) return parameter.getParamByValType();
  if (parameter.hasByRefAttr()) return parameter.getParamByRefType();
  return parameter.getType()->isAggregateType() ? parameter.getType() : nullptr;
}

std::optional<APInt> fit(const APInt& value, unsigned width) {
  if (value.isNegative() ? !value.isSignedIntN(width) : !value.isIntN(width)) return std::nullopt;
  return value.sextOrTrunc(width);
}

std::optional<Dim3> clusterOf(const Function& kernel) {
  // Zeros ask for a cluster, and leave its sizes to the launch.
  std::optional<Dim3> sizes = sizesIn(kernel, clusterAttribute);
  return sizes && sizes->volume() > 0 ? sizes : std::nullopt;
}

BlockBounds blockBoundsOf(const Function& kernel) {
  BlockBounds bounds{.required = sizesIn(kernel, "nvvm.reqntid"), .most = limits::blockThreads};
  if (std::optional<Dim3> most = sizesIn(kernel, "nvvm.maxntid")) bounds.most = most->volume();
  if (std::optional<Dim3> range = sizesIn(kernel, "amdgpu-flat-work-group-size")) {
    bounds.fewest = range->x;
    bounds.most = range->y;
  }
  if (const MDNode* node = kernel.getMetadata("reqd_work_group_size");
      node && node->getNumOperands() == 3) {
    auto size = [&](unsigned axis) -> uint32_t {
      auto* constant = mdconst::dyn_extract_or_null<ConstantInt>(node->getOperand(axis));
      return constant ? constant->getLimitedValue(UINT32_MAX) : 1;
    };
    bounds.required = Dim3{size(0), size(1), size(2)};
  }
  return bounds;
}

} // namespace lanediff
