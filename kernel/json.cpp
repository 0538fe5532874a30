#include "kernel/json.h"

#include <stdexcept>

namespace lanediff {
namespace {

/// The enumerator, up to `last`, whose name the JSON holds.
template <class Enum> Enum named(const nlohmann::json& json, Enum last) {
  for (int value = 0; value <= int(last); ++value)
    if (nameOf(Enum(value)) == json.get<std::string>()) return Enum(value);
  throw std::invalid_argument("unknown name " + json.dump());
}

} // namespace

void to_json(nlohmann::json& json, Verdict verdict) { json = nameOf(verdict).str(); }
void from_json(const nlohmann::json& json, Verdict& verdict) {
  verdict = named(json, allVerdicts.back());
}

void to_json(nlohmann::json& json, ExecutorKind kind) { json = nameOf(kind).str(); }
void from_json(const nlohmann::json& json, ExecutorKind& kind) {
  kind = named(json, ExecutorKind::Hip);
}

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
