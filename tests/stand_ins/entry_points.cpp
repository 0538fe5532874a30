// The CUDA Driver API and HIP, as far as lanediff calls them. The numbers here are written from the
// vendors' headers, not taken from the declarations under test.
#include "tests/stand_ins/machine.h"

#include <llvm/BinaryFormat/ELF.h>

using namespace lanediff;
using namespace lanediff::stand_in;

namespace {

Machine& cuda() {
  static Machine machine(Backend::NVPTX);
  return machine;
}

Machine& hip() {
  static Machine machine(Backend::AMDGPU);
  return machine;
}

template <class T> int give(T* to, std::type_identity_t<T> value, int status = Success) {
  *to = value;
  return status;
}

const char* nameOfError(const char* prefix, int error) {
  static std::string name;
  name = prefix + std::to_string(error);
  return name.c_str();
}

struct LaunchAttribute {
  int id, padding;
  std::array<unsigned, 16> value;
};

struct LaunchConfig {
  Dim3 grid, block;
  unsigned sharedBytes;
  void* stream;
  const LaunchAttribute* attributes;
  unsigned attributeCount;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int cuInit(unsigned flags) { return flags ? InvalidValue : cuda().init(); }
int cuDriverGetVersion(int* version) { return give(version, cuda().version); }
int cuGetErrorName(int error, const char** name) {
  return give(name, nameOfError("CUDA_ERROR_", error));
}
int cuDeviceGetCount(int* count) { return give(count, cuda().processors.size()); }
int cuDeviceGet(int* device, int ordinal) { return give(device, ordinal); }
int cuDeviceGetName(char* name, int size, int) {
  snprintf(name, size, "%s", deviceName);
  return Success;
}
int cuDeviceGetAttribute(int* value, int attribute, int device) {
  int sm = Target{Backend::NVPTX, cuda().processors.at(device)}.sm();
  return attribute == 75   ? give(value, sm / 10)
         : attribute == 76 ? give(value, sm % 10)
                           : InvalidValue;
}
int cuDevicePrimaryCtxRetain(void** context, int device) {
  return give(context, &cuda().processors.at(device));
}
int cuCtxSetCurrent(std::string* context) {
  return cuda().select(context - cuda().processors.data());
}
int cuCtxSynchronize() { return cuda().synchronize(); }
int cuMemAlloc_v2(void** pointer, size_t size) { return cuda().allocate(pointer, size); }
int cuMemFree_v2(void* pointer) { return cuda().release(pointer); }
int cuMemcpyHtoD_v2(void* to, void* from, size_t size) { return cuda().copy(to, from, size, to); }
int cuMemcpyDtoH_v2(void* to, void* from, size_t size) { return cuda().copy(to, from, size, from); }
int cuCtxSetLimit(int limit, size_t value) {
  return limit == 0 ? cuda().setStack(value) : InvalidValue;
}
int cuStreamCreate(void** stream, unsigned flags) {
  return give(stream, flags == 1 ? &cuda() : nullptr);
}
int cuModuleLoadDataEx(Module** module, const char* image, unsigned count, const int* options,
                       void** values) {
  std::map<int, void*> given;
  for (unsigned index = 0; index < count; ++index) given[options[index]] = values[index];
  int status = cuda().load(module, image, /*optimize=*/!given.contains(7) || given[7]);
  if (status == InvalidCode)
    snprintf(static_cast<char*>(given[5]), reinterpret_cast<size_t>(given[6]), "%s",
             cuda().log.c_str());
  return status;
}
int cuModuleUnload(Module* module) { return cuda().unload(module); }
int cuModuleGetFunction(Kernel** kernel, Module* module, const char* name) {
  return findKernel(kernel, *module, name);
}
int cuFuncSetAttribute(Kernel* kernel, int attribute, int value) {
  return attribute == 8 ? allowShared(*kernel, value) : attribute == 14 ? Success : InvalidValue;
}
int cuLaunchKernel(Kernel* kernel, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
                   unsigned blockY, unsigned blockZ, unsigned sharedBytes, void* stream,
                   void** parameters, void**) {
  return cuda().launch(*kernel,
                       {"", {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, {}, sharedBytes},
                       parameters, stream);
}
int cuLaunchKernelEx(const LaunchConfig* config, Kernel* kernel, void** parameters, void**) {
  Dispatch sizes{"", config->grid, config->block, {}, config->sharedBytes};
  for (const LaunchAttribute& attribute : std::span(config->attributes, config->attributeCount))
    if (attribute.id == 4)
      sizes.cluster = {attribute.value[0], attribute.value[1], attribute.value[2]};
  return cuda().launch(*kernel, sizes, parameters, config->stream);
}

int hipInit(unsigned flags) { return flags ? InvalidValue : hip().init(); }
int hipRuntimeGetVersion(int* version) { return give(version, hip().version); }
const char* hipGetErrorName(int error) { return nameOfError("hipError", error); }
int hipGetDeviceCount(int* count) { return give(count, hip().processors.size()); }
int hipGetDevicePropertiesR0600(char* properties, int device) {
  memset(properties, 0, 1472);
  snprintf(properties, 256, "%s", deviceName);
  snprintf(properties + 1160, 256, "%s:sramecc+:xnack-", hip().processors.at(device).c_str());
  return Success;
}
int hipDeviceGetName(char* name, int size, int device) {
  return cuDeviceGetName(name, size, device);
}
int hipDeviceSetLimit(int limit, size_t value) {
  return limit == 0 ? hip().setStack(value) : InvalidValue;
}
int hipStreamCreateWithFlags(void** stream, unsigned flags) {
  return give(stream, flags == 1 ? &hip() : nullptr);
}
int hipSetDevice(int device) { return hip().select(device); }
int hipDeviceSynchronize() { return hip().synchronize(); }
int hipMalloc(void** pointer, size_t size) { return hip().allocate(pointer, size); }
int hipFree(void* pointer) { return hip().release(pointer); }
int hipMemcpyHtoD(void* to, void* from, size_t size) { return hip().copy(to, from, size, to); }
int hipMemcpyDtoH(void* to, void* from, size_t size) { return hip().copy(to, from, size, from); }
int hipModuleLoadData(Module** module, const char* image) {
  const auto* elf = reinterpret_cast<const llvm::ELF::Elf64_Ehdr*>(image);
  if (!elf->checkMagic()) return InvalidCode;
  if (elf->e_ident[llvm::ELF::EI_ABIVERSION] >= llvm::ELF::ELFABIVERSION_AMDGPU_HSA_V6 &&
      hip().version < 60300000)
    return NoBinaryForGpu;
  size_t size = elf->e_shoff + size_t{elf->e_shnum} * elf->e_shentsize;
  return hip().load(module, {image, size}, /*optimize=*/true);
}
int hipModuleUnload(Module* module) { return hip().unload(module); }
int hipModuleGetFunction(Kernel** kernel, Module* module, const char* name) {
  return findKernel(kernel, *module, name);
}
int hipModuleLaunchKernel(Kernel* kernel, unsigned gridX, unsigned gridY, unsigned gridZ,
                          unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                          void* stream, void** parameters, void**) {
  return hip().launch(*kernel,
                      {"", {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, {}, sharedBytes},
                      parameters, stream);
}
}
// NOLINTEND(readability-identifier-naming)
