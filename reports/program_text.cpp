#include "reports/program_text.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral types = R"cpp(
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include <unistd.h>

// Bytes are written in hex, in the order of memory.
struct Argument {
  const char* name;
  unsigned elementSize;  // 0 for one that is passed by value
  const char* before;
  const char* expected;
  const char* mask;      // the bits of `expected` that count
  unsigned anyOrder;     // if not 0, values of this size may come in any order
};

// A value that may be any one of several. It is right if it is in one of its ranges.
struct Range {
  unsigned argument;
  size_t offset;
  unsigned size;
  uint64_t least, most;
};
)cpp";

constexpr StringLiteral helpers = R"cpp(
typedef std::vector<unsigned char> Bytes;

static void finish(int status, const std::string& message) {
  std::printf("%s\n", message.c_str());
  std::fflush(stdout);
  _exit(status);
}

// Once the kernel runs, a failure is the code's.
static int statusOnError = 2;

static Bytes fromHex(const char* hex) {
  Bytes bytes;
  for (; *hex; hex += 2) bytes.push_back(std::stoi(std::string(hex, 2), nullptr, 16));
  return bytes;
}
)cpp";

constexpr StringLiteral cuda = R"cpp(
static void check(CUresult result, const char* call) {
  if (result == CUDA_SUCCESS) return;
  const char* name = nullptr;
  cuGetErrorName(result, &name);
  finish(statusOnError, std::string(call) + ": " + (name ? name : "error") + " (" + std::to_string(result) + ")");
}
#define CHECK(call) check(call, #call)

typedef CUdeviceptr Address;
static CUfunction kernel;

static void load(const Bytes& image) {
  CUdevice device;
  CUcontext context;
  CUmodule module;
  char name[256] = "";
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CHECK(cuDeviceGetName(name, sizeof name, device));
  std::printf("card: %s\n", name);
  CHECK(cuDevicePrimaryCtxRetain(&context, device));
  CHECK(cuCtxSetCurrent(context));
#if STACK_BYTES > 1024
  CHECK(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, STACK_BYTES));
#endif
  char log[8192] = "";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void* values[] = {log, (void*)(sizeof log - 1)};
  CUresult loaded = cuModuleLoadDataEx(&module, image.data(), 2, options, values);
  if (loaded != CUDA_SUCCESS) std::printf("%s\n", log);
  check(loaded, "cuModuleLoadDataEx");
  CHECK(cuModuleGetFunction(&kernel, module, kernelName));
}

static Address upload(Bytes& bytes) {
  Address address;
  CHECK(cuMemAlloc(&address, bytes.size()));
  CHECK(cuMemcpyHtoD(address, bytes.data(), bytes.size()));
  return address;
}

static void download(Bytes& bytes, Address address) { CHECK(cuMemcpyDtoH(bytes.data(), address, bytes.size())); }

static void launch(void** parameters) {
  if (sharedBytes > 0) CHECK(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, sharedBytes));
#ifdef CLUSTER
  const unsigned cluster[] = CLUSTER;
  if (cluster[0] * cluster[1] * cluster[2] > 8)
    CHECK(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1));
  CUlaunchAttribute sizes = {};
  sizes.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
  std::memcpy(&sizes.value.clusterDim, cluster, sizeof cluster);
  CUlaunchConfig config = {grid[0], grid[1], grid[2], block[0], block[1], block[2], sharedBytes, nullptr, &sizes, 1};
  CHECK(cuLaunchKernelEx(&config, kernel, parameters, nullptr));
#else
  CHECK(cuLaunchKernel(kernel, grid[0], grid[1], grid[2], block[0], block[1], block[2], sharedBytes, nullptr, parameters, nullptr));
#endif
}

static void synchronize() { CHECK(cuCtxSynchronize()); }
)cpp";

constexpr StringLiteral hip = R"cpp(
static void check(hipError_t result, const char* call) {
  if (result != hipSuccess)
    finish(statusOnError, std::string(call) + ": " + hipGetErrorName(result) + " (" + std::to_string(result) + ")");
}
#define CHECK(call) check(call, #call)

typedef char* Address;
static hipFunction_t kernel;

// ROCm has had it since 5.3. So declared, an older one still builds the program.
#if STACK_BYTES > 1024 && HIP_VERSION < 50300000
extern "C" hipError_t hipDeviceSetLimit(hipLimit_t, size_t) __attribute__((weak));
#endif

static void load(const Bytes& image) {
  hipModule_t module;
  char name[256] = "";
  CHECK(hipInit(0));
  CHECK(hipSetDevice(0));
  CHECK(hipDeviceGetName(name, sizeof name, 0));
  std::printf("card: %s\n", name);
#if STACK_BYTES > 1024
#if HIP_VERSION < 50300000
  if (!hipDeviceSetLimit) finish(2, "this HIP cannot raise the size of the stack");
#endif
  CHECK(hipDeviceSetLimit(hipLimit_t(0), STACK_BYTES));  // hipLimitStackSize
#endif
  CHECK(hipModuleLoadData(&module, image.data()));
  CHECK(hipModuleGetFunction(&kernel, module, kernelName));
}

static Address upload(Bytes& bytes) {
  void* address;
  CHECK(hipMalloc(&address, bytes.size()));
  CHECK(hipMemcpyHtoD(address, bytes.data(), bytes.size()));
  return Address(address);
}

static void download(Bytes& bytes, Address address) { CHECK(hipMemcpyDtoH(bytes.data(), address, bytes.size())); }

static void launch(void** parameters) {
  CHECK(hipModuleLaunchKernel(kernel, grid[0], grid[1], grid[2], block[0], block[1], block[2], sharedBytes, nullptr, parameters, nullptr));
}

static void synchronize() { CHECK(hipDeviceSynchronize()); }
)cpp";

constexpr StringLiteral comparison = R"cpp(
// On each side of each buffer.
static const size_t guardSize = 512;
static const unsigned char guardByte = 0xa5;
static unsigned wrong = 0, shown = 0;

static unsigned long long valueAt(const unsigned char* bytes, size_t offset, unsigned size) {
  unsigned long long value = 0;
  std::memcpy(&value, bytes + offset, size);
  return value;
}

static std::string hex(unsigned long long value, unsigned size) {
  char text[19];
  std::snprintf(text, sizeof text, "0x%0*llx", int(2 * size), value);
  return text;
}

// Prints the first few wrong values, and right ones as long as there is none.
static void note(bool isRight, const Argument& argument, size_t offset, const std::string& expected, const std::string& actual) {
  wrong += !isRight;
  if (isRight ? wrong > 0 || shown++ >= 4 : wrong > 16) return;
  std::printf("%s %s[%zu]: expected %s, actual %s\n", isRight ? "right" : "WRONG", argument.name,
              offset / argument.elementSize, expected.c_str(), actual.c_str());
}

static void compareInAnyOrder(const Argument& argument, const Bytes& expected, const unsigned char* actual) {
  unsigned size = argument.anyOrder;
  std::vector<bool> isTaken(expected.size());
  for (size_t at = 0; at + size <= expected.size(); at += size) {
    size_t other = 0;
    while (other + size <= expected.size() && (isTaken[other] || std::memcmp(&expected[other], actual + at, size))) other += size;
    bool isFound = other + size <= expected.size();
    if (isFound) isTaken[other] = true;
    note(isFound, argument, at, "one of the values that are left", hex(valueAt(actual, at, size), size));
  }
}

static void compare(unsigned index, const Bytes& before, const Bytes& after) {
  const Argument& argument = arguments[index];
  const Bytes expected = fromHex(argument.expected), mask = fromHex(argument.mask);
  const unsigned char* actual = &after[guardSize];
  for (size_t at = 0; at < after.size(); ++at)
    if ((at < guardSize || at >= guardSize + expected.size()) && after[at] != guardByte)
      finish(1, std::string("WRONG: a write outside ") + argument.name + ", at byte " + std::to_string(long(at - guardSize)));
  if (argument.anyOrder) return compareInAnyOrder(argument, expected, actual);

  unsigned size = argument.elementSize;
  for (size_t at = 0; at < expected.size(); at += size) {
    unsigned long long wanted = valueAt(expected.data(), at, size), bits = valueAt(mask.data(), at, size);
    unsigned long long got = valueAt(actual, at, size);
    bool isRight = ((wanted ^ got) & bits) == 0, isWhole = bits == ~0ULL >> (64 - 8 * size);
    if (!isRight || (bits && got != valueAt(before.data(), guardSize + at, size)))
      note(isRight, argument, at, hex(wanted & bits, size) + (isWhole ? "" : " under the mask " + hex(bits, size)), hex(got, size));
  }
  for (size_t first = 0, next = 0; first < ranges.size(); first = next) {
    const Range& place = ranges[first];
    bool isRight = false;
    std::string allowed;
    for (; next < ranges.size() && ranges[next].argument == place.argument && ranges[next].offset == place.offset; ++next) {
      if (place.argument != index) continue;
      const Range& range = ranges[next];
      unsigned long long got = valueAt(actual, range.offset, range.size);
      isRight |= range.least <= got && got <= range.most;
      allowed += (allowed.empty() ? "" : " or ") + hex(range.least, range.size) +
                 (range.least == range.most ? "" : " to " + hex(range.most, range.size));
    }
    if (place.argument == index) note(isRight, argument, place.offset, allowed, hex(valueAt(actual, place.offset, place.size), place.size));
  }
}

static void onSignal(int signal) {
  const char* text = signal == SIGALRM ? "WRONG: the kernel is still running after 30 s\n" : "WRONG: the driver aborted\n";
  _exit(write(1, text, std::strlen(text)) < 0 ? 2 : 1);
}

int main(int argc, char** argv) {
  if (argc > 2) finish(2, std::string("usage: ") + argv[0] + " [CODE]");
  Bytes image = codeIsText ? Bytes(code, code + sizeof code - 1) : fromHex(code);
  if (argc == 2) {
    std::ifstream file(argv[1], std::ios::binary);
    if (file.peek() == EOF) finish(2, std::string("cannot read ") + argv[1]);
    image.assign(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
  }
  image.push_back(0);
  load(image);

  size_t count = arguments.size();
  std::vector<Bytes> values(count), before(count);
  std::vector<Address> addresses(count);
  std::vector<void*> parameters;
  for (size_t index = 0; index < count; ++index) {
    values[index] = fromHex(arguments[index].before);
    if (arguments[index].elementSize) {
      before[index].assign(guardSize, guardByte);
      before[index].insert(before[index].end(), values[index].begin(), values[index].end());
      before[index].resize(before[index].size() + guardSize, guardByte);
      addresses[index] = upload(before[index]);
      Address start = addresses[index] + guardSize;
      values[index].assign((unsigned char*)&start, (unsigned char*)(&start + 1));
    }
    values[index].resize(values[index].size() + 256);  // The code may declare a wider parameter.
    parameters.push_back(values[index].data());
  }

  std::fflush(stdout);
  std::signal(SIGALRM, onSignal);
  std::signal(SIGABRT, onSignal);
  alarm(30);
  launch(parameters.data());
  statusOnError = 1;
  synchronize();
  statusOnError = 2;
  alarm(0);

  for (size_t index = 0; index < count; ++index) {
    if (!arguments[index].elementSize) continue;
    Bytes after(before[index].size());
    download(after, addresses[index]);
    compare(index, before[index], after);
  }
  if (wrong > 0) finish(1, "wrong values: " + std::to_string(wrong));
  if (*unchecked) finish(2, std::string("no compared value is wrong, but ") + unchecked);
  finish(0, "all values are right");
}
)cpp";

} // namespace

StringRef buildCommandFor(Backend backend) {
  return backend == Backend::NVPTX
             ? "c++ repro.cpp -I/usr/local/cuda/include -L/usr/local/cuda/lib64/stubs -lcuda -o "
               "repro"
             : "c++ repro.cpp -I/opt/rocm/include -L/opt/rocm/lib -lamdhip64 -o repro";
}

std::string programHead(Backend backend) {
  return ((backend == Backend::NVPTX ? "#include <cuda.h>\n"
                                     : "#ifndef __HIP_PLATFORM_AMD__\n"
                                       "#define __HIP_PLATFORM_AMD__\n"
                                       "#endif\n"
                                       "#include <hip/hip_runtime_api.h>\n") +
          types)
      .str();
}

std::string programTail(Backend backend) {
  return (helpers + (backend == Backend::NVPTX ? cuda : hip) + comparison).str();
}

} // namespace lanediff::reports
