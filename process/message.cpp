#include "process/message.h"

namespace lanediff::process {

std::string encode(const nlohmann::json& message) {
  std::string bytes;
  nlohmann::json::to_cbor(message, bytes);
  return bytes;
}

nlohmann::json decode(llvm::StringRef bytes) {
  return nlohmann::json::from_cbor(bytes.begin(), bytes.end());
}

} // namespace lanediff::process
