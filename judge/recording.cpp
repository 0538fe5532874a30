#include "judge/recording.h"

#include "executors/emulators.h"
#include "formats/files.h"
#include "formats/json.h"
#include "formats/stored_json.h"

#include <llvm/Support/Base64.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

constexpr unsigned recordingFormat = 1;

Json pack(ArrayRef<uint8_t> bytes) {
  SmallVector<uint8_t> packed;
  compression::zlib::compress(bytes, packed);
  return {{"size", bytes.size()}, {"zlib", encodeBase64(packed)}};
}

/// Unpacks no more than a launch may have, over inputs, results and masks.
class Unpacker {
public:
  Bytes operator()(const Json& json) {
    size_t size = json.at("size");
    if (size > room) throw std::runtime_error("it is past the limit on buffers");
    room -= size;
    std::vector<char> packed;
    Bytes bytes(size + 1);
    size_t unpacked = bytes.size();
    if (errorToBool(decodeBase64(json.at("zlib").get<std::string>(), packed)) ||
        errorToBool(compression::zlib::decompress(
            arrayRefFromStringRef({packed.data(), packed.size()}), bytes.data(), unpacked)) ||
        unpacked != size)
      throw std::runtime_error("its bytes are damaged");
    bytes.pop_back();
    return bytes;
  }

private:
  uint64_t room = 3 * limits::bufferBytes + limits::fileBytes;
};

Dim3 sizesIn(const Json& json) {
  Dim3 sizes{json.at(0), json.at(1), json.at(2)};
  for (uint64_t size : {uint64_t{sizes.x}, uint64_t{sizes.y}, uint64_t{sizes.z}, sizes.volume()})
    if (size == 0 || size > limits::threads) throw std::runtime_error("its launch is impossible");
  return sizes;
}

Recording parse(const Json& json) {
  if (json.at("format") != recordingFormat)
    throw std::runtime_error(formatv("it has format {0}, and this lanediff reads format {1}",
                                     json["format"].dump(), recordingFormat));
  Unpacker unpack;
  Recording recording{
      json.at("device"),
      json.at("hardware"),
      json.at("origin"),
      {json.at("backend") == nameOf(Backend::NVPTX).str() ? Backend::NVPTX : Backend::AMDGPU,
       toStringRef(unpack(json.at("code"))).str()},
      {json.at("kernel"),
       sizesIn(json.at("grid")),
       sizesIn(json.at("block")),
       {},
       json.value("shared", 0U)}};
  if (json.contains("cluster")) recording.dispatch.cluster = sizesIn(json["cluster"]);
  const Dispatch& dispatch = recording.dispatch;
  if (dispatch.block.volume() > limits::blockThreads ||
      dispatch.grid.volume() * dispatch.block.volume() > limits::threads)
    throw std::runtime_error("it is past the limit on threads");
  for (const Json& arg : json.at("args")) {
    bool isBuffer = arg.contains("buffer");
    const Parameter& parameter = recording.dispatch.args.emplace_back(
        Parameter{isBuffer ? Passing::Buffer : Passing::Value,
                  unpack(arg.at(isBuffer ? "buffer" : "value"))});
    for (auto [key, into] : {std::pair("result", &recording.results), {"mask", &recording.masks}})
      if (into->emplace_back(isBuffer ? unpack(arg.at(key)) : Bytes()).size() !=
          (isBuffer ? parameter.bytes.size() : 0))
        throw std::runtime_error(formatv("a {0} is not as long as its buffer", key));
  }
  return recording;
}

} // namespace

std::vector<Bytes> specifiedBits(const PreparedCase& prepared) {
  std::vector<Bytes> masks;
  for (const reference::Expectation::Buffer& buffer : prepared.reference.expectation.buffers) {
    Bytes& mask = masks.emplace_back(buffer.contents.bytes().size());
    for (auto [offset, bits] : enumerate(mask))
      bits = ~(buffer.contents.shade(offset).unknown | buffer.contents.shade(offset).poison);
  }
  return masks;
}

std::string printRecording(const Recording& recording) {
  const Dispatch& dispatch = recording.dispatch;
  Json args = Json::array();
  for (const auto& [arg, result, mask] : zip(dispatch.args, recording.results, recording.masks))
    args.push_back(
        arg.passing == Passing::Value
            ? Json{{"value", pack(arg.bytes)}}
            : Json{{"buffer", pack(arg.bytes)}, {"result", pack(result)}, {"mask", pack(mask)}});
  auto sizes = [](Dim3 size) { return Json{size.x, size.y, size.z}; };
  Json json{{"format", recordingFormat},
            {"device", recording.device},
            {"hardware", recording.isHardware},
            {"origin", recording.origin},
            {"backend", nameOf(recording.code.backend).str()},
            {"code", pack(arrayRefFromStringRef(recording.code.bytes))},
            {"kernel", dispatch.kernel},
            {"grid", sizes(dispatch.grid)},
            {"block", sizes(dispatch.block)},
            {"shared", dispatch.sharedBytes},
            {"args", args}};
  if (dispatch.cluster) json["cluster"] = sizes(*dispatch.cluster);
  return printJson(json, Layout::OneLine);
}

std::string Recording::fileName(StringRef processor) const {
  return formatv("{0}-{1:x-16}.json", processor, xxh3_64bits(printRecording(*this)));
}

Expected<Recording> readRecording(StringRef path) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  try {
    return parse(parseStoredJson(*contents));
  } catch (const std::exception& error) {
    return createStringError(path + ": cannot read the recording: " + error.what());
  }
}

Result replay(const Recording& recording) {
  Execution execution = emulate(recording.code, recording.dispatch, {.isCoherent = true});
  if (execution.failure) return {execution.failure};
  for (const auto& [index, card, mask, emulated] :
       enumerate(recording.results, recording.masks, execution.buffers))
    for (size_t at = 0; at < card.size(); ++at)
      if ((card[at] ^ emulated[at]) & mask[at])
        return {WrongValue{.argument = unsigned(index),
                           .element = at,
                           .size = 1,
                           .expected = ExpectedBits{uint64_t(card[at] & mask[at]), mask[at]},
                           .actual = uint64_t(emulated[at] & mask[at])}};
  return {.opcodes = std::move(execution.opcodes)};
}

} // namespace lanediff
