#include "formats/stored_json.h"

using Json = nlohmann::json;

namespace lanediff {

Json parseStoredJson(llvm::StringRef text) {
  constexpr int deepest = 16;
  return Json::parse(text, [](int depth, Json::parse_event_t, Json& value) {
    if (depth > deepest) throw std::invalid_argument("it is nested too deeply");
    if (!value.is_number_float()) return true;
    // Converting a double to an integer type that cannot hold it is undefined.
    double number = value;
    if (number < 0 || number >= 0x1p63)
      throw std::invalid_argument(value.dump() + " is out of range");
    if (number > INT_MAX) value = uint64_t(number);
    return true;
  });
}

} // namespace lanediff
