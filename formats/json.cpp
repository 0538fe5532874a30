#include "formats/json.h"

#include <stdexcept>

namespace lanediff {

void to_json(nlohmann::json& json, const Target& target) { json = target.name(); }

void from_json(const nlohmann::json& json, Target& target) {
  if (llvm::Error error = Target::parse(json.get<std::string>()).moveInto(target))
    throw std::invalid_argument(toString(std::move(error)));
}

std::string printJson(const nlohmann::json& json, Layout layout) {
  return json.dump(layout == Layout::OneLine ? -1 : 2, ' ', /*ensure_ascii=*/false,
                   nlohmann::json::error_handler_t::replace) +
         '\n';
}

} // namespace lanediff
