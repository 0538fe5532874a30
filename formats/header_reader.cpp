#include "core/binding.h"
#include "core/elements.h"
#include "core/limits.h"
#include "formats/header.h"
#include "formats/marker.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

using Pointer = LocatedJson::Pointer;

struct Complaint {
  Pointer where;
  std::string message;
};

/// A part of the launch. Its methods throw a Complaint about it.
struct Field {
  const Json& json;
  const Field* parent = nullptr;
  std::variant<size_t, const char*> step;

  Pointer pointer() const {
    if (!parent) return Pointer();
    return std::visit([&](auto token) { return parent->pointer() / token; }, step);
  }

  [[noreturn]] void refuse(const Twine& message) const {
    // NOLINTNEXTLINE(bugprone-std-exception-baseclass): never leaves this file.
    throw Complaint{pointer(), message.str()};
  }

  std::string shown() const { return json.dump().substr(0, 40); }

  std::optional<Field> find(const char* key) const {
    if (!json.contains(key)) return std::nullopt;
    return Field{json[key], this, key};
  }

  Field at(size_t index) const { return {json[index], this, index}; }

  size_t length() const {
    if (!json.is_array()) refuse("expected an array, not " + shown());
    return json.size();
  }

  void allowKeys(ArrayRef<StringRef> keys) const {
    for (const auto& item : json.items())
      if (!is_contained(keys, item.key()))
        Field{item.value(), this, item.key().c_str()}.refuse(
            "unknown key \"" + item.key() + "\"; the keys here are " + join(keys, ", "));
  }

  std::string string() const {
    if (!json.is_string()) refuse("expected a string, not " + shown());
    return json;
  }

  bool boolean() const {
    if (!json.is_boolean()) refuse("expected true or false, not " + shown());
    return json;
  }

  uint64_t positive() const {
    if (!json.is_number_unsigned() || json == 0)
      refuse("expected a positive integer, not " + shown());
    return json;
  }

  /// Signed, with room to tell a large unsigned value from a negative one.
  APInt integer() const {
    if (json.is_number_unsigned()) return {65, json.get<uint64_t>()};
    if (json.is_number_integer()) return {65, uint64_t(json.get<int64_t>()), /*isSigned=*/true};
    StringRef text = json.is_string() ? StringRef(json.get_ref<const std::string&>()) : "";
    APInt value;
    if (!text.consume_front_insensitive("0x") || text.size() > 1024 || text.getAsInteger(16, value))
      refuse("expected a 64-bit integer or a hex string such as \"0x1f\", not " + shown());
    return value.zext(value.getBitWidth() + 1);
  }
};

APInt readElement(const Field& field, ElementType type) {
  if (const fltSemantics* semantics = semanticsOf(type); semantics && field.json.is_number()) {
    APFloat value(*semantics);
    cantFail(value.convertFromString(field.json.dump(), APFloat::rmNearestTiesToEven));
    if (value.isInfinity()) field.refuse(field.shown() + " does not fit " + nameOf(type));
    return value.bitcastToAPInt();
  }
  std::optional<APInt> bits = fit(field.integer(), 8 * sizeOf(type));
  if (!bits) field.refuse(field.shown() + " does not fit " + nameOf(type));
  return *bits;
}

Bytes readElements(const Field& field, ElementType type) {
  if (field.length() == 0) field.refuse("expected at least one element");
  Bytes bytes;
  for (size_t index = 0; index < field.length(); ++index)
    appendElement(bytes, readElement(field.at(index), type));
  return bytes;
}

Buffer readBuffer(const Field& field) {
  field.allowKeys({"type", "values", "seed", "count", "expect"});
  std::optional<Field> type = field.find("type"), values = field.find("values"),
                       seed = field.find("seed"), count = field.find("count"),
                       expect = field.find("expect");
  if (!type) field.refuse("a buffer needs a \"type\"");
  std::optional<ElementType> element = elementTypeNamed(type->string());
  if (!element)
    type->refuse("unknown type " + type->shown() +
                 "; the types are i8, i16, i32, i64, f16, bf16, f32, f64");
  if (values && seed) seed->refuse("a buffer takes \"values\" or \"seed\", not both");
  if (!count && !values && !expect)
    field.refuse("a buffer needs \"count\", \"values\" or \"expect\"");

  Buffer buffer{.type = *element};
  buffer.count = count ? count->positive() : values ? values->length() : expect->length();
  if (values) {
    if (values->length() > buffer.count)
      values->refuse(formatv("{0} values for a count of {1}", values->length(), buffer.count));
    buffer.values = readElements(*values, buffer.type);
  }
  if (seed) {
    std::optional<APInt> bits = fit(seed->integer(), 64);
    if (!bits) seed->refuse("a seed has at most 64 bits");
    buffer.seed = bits->getZExtValue();
  }
  if (expect) {
    if (expect->length() != buffer.count)
      expect->refuse(
          formatv("\"expect\" has {0} elements, the buffer {1}", expect->length(), buffer.count));
    buffer.expect = readElements(*expect, buffer.type);
  }
  return buffer;
}

Immediate readImmediate(const Field& field) {
  if (!field.json.is_array()) return {Immediate::Shape::Scalar, {field.integer()}};
  if (field.length() == 0) field.refuse("a vector needs at least one lane");
  Immediate vector{Immediate::Shape::Vector};
  for (size_t lane = 0; lane < field.length(); ++lane)
    vector.lanes.push_back(field.at(lane).integer());
  return vector;
}

std::vector<Argument> readArguments(const Field& field) {
  std::vector<Argument> args;
  uint64_t bytes = 0;
  for (size_t index = 0; index < field.length(); ++index) {
    Field arg = field.at(index);
    if (!arg.json.is_object()) {
      args.emplace_back(readImmediate(arg));
      continue;
    }
    Buffer buffer = readBuffer(arg);
    bytes = SaturatingMultiplyAdd<uint64_t>(buffer.count, sizeOf(buffer.type), bytes);
    if (bytes > limits::bufferBytes)
      arg.refuse(formatv("the buffers are past the limit of {0} MiB",
                         limits::bufferBytes / limits::mebibyte));
    args.emplace_back(std::move(buffer));
  }
  return args;
}

/// Multiplies `threads` by the sizes.
Dim3 readSizes(const Field& field, uint64_t& threads) {
  if (field.length() < 1 || field.length() > 3) field.refuse("expected one to three sizes");
  std::array<uint32_t, 3> sizes{1, 1, 1};
  for (size_t axis = 0; axis < field.length(); ++axis) {
    uint64_t size = field.at(axis).positive();
    threads = SaturatingMultiply(threads, size);
    if (threads > limits::threads)
      field.refuse(formatv("the launch is past the limit of 2^20 ({0}) threads", limits::threads));
    sizes[axis] = size;
  }
  return {sizes[0], sizes[1], sizes[2]};
}

Launch readLaunch(const Field& root) {
  if (!root.json.is_object()) root.refuse("the launch must be a JSON object");
  // The format comes first: a newer one may have keys that we do not know.
  if (std::optional<Field> format = root.find("format");
      format && format->positive() > launchFormat)
    format->refuse(formatv("launch format {0} is newer than this lanediff, which reads format {1}",
                           format->positive(), launchFormat));
  root.allowKeys({"format", "kernel", "grid", "block", "cluster", "shared", "args", "orderings"});

  Launch launch;
  uint64_t threads = 1;
  if (std::optional<Field> kernel = root.find("kernel")) launch.kernel = kernel->string();
  if (std::optional<Field> grid = root.find("grid")) launch.grid = readSizes(*grid, threads);
  if (std::optional<Field> block = root.find("block")) {
    launch.block = readSizes(*block, threads);
    if (launch.block.volume() > limits::blockThreads)
      block->refuse(formatv("a block is past the limit of {0} threads", limits::blockThreads));
  }
  if (std::optional<Field> cluster = root.find("cluster")) {
    uint64_t blocks = 1;
    launch.cluster = readSizes(*cluster, blocks);
  }
  if (std::optional<Field> shared = root.find("shared")) {
    if (!shared->json.is_number_unsigned())
      shared->refuse("expected a number of bytes, not " + shared->shown());
    if (shared->json > limits::sharedBytes)
      shared->refuse(formatv("dynamic shared memory is past the limit of {0} MiB",
                             limits::sharedBytes / limits::mebibyte));
    launch.shared = shared->json.get<uint32_t>();
  }
  if (std::optional<Field> args = root.find("args")) launch.args = readArguments(*args);
  if (std::optional<Field> orderings = root.find("orderings"))
    launch.checksOrderings = orderings->boolean();
  return launch;
}

} // namespace

std::optional<std::string> extractHeader(StringRef caseText) {
  std::string json;
  bool found = false;
  for (StringRef line : split(caseText, '\n')) {
    if (std::optional<std::string> part = afterMarker(line, {"LANEDIFF"})) {
      json += *part;
      found = true;
    }
    json += '\n';
  }
  if (!found) return std::nullopt;
  return json;
}

Expected<Launch> parseLaunch(const LocatedJson& json) {
  try {
    return readLaunch(Field{json.root()});
  } catch (const Complaint& complaint) {
    return json.errorAt(complaint.where, complaint.message);
  }
}

Error locate(Error bindError, const LocatedJson& json) {
  return handleErrors(std::move(bindError), [&](const LaunchError& error) {
    Pointer where(error.pointer);
    return json.errorAt(json.root().contains(where) ? where : Pointer(), error.message());
  });
}

} // namespace lanediff
