#include "formats/located_json.h"

#include "core/limits.h"
#include "formats/files.h"

#include <llvm/Support/FormatVariadic.h>

#include <set>
#include <sstream>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

/// Reads the text until it is malformed or reaches the wanted value, and knows the line it is on.
class Walker : public nlohmann::json_sax<Json> {
public:
  Walker(const std::string& text, std::optional<LocatedJson::Pointer> wanted)
      : text(text), stream(text) {
    if (!wanted) return;
    for (goal.emplace(); !wanted->empty(); wanted->pop_back())
      goal->insert(goal->begin(), wanted->back());
  }

  bool reachesEnd() { return Json::sax_parse(stream, this); }

  unsigned line() {
    size_t offset = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    // The parser looks one character past a number, and past white space at the end.
    return 1 + StringRef(text).take_front(offset).rtrim().count('\n');
  }

  std::string complaint;

  bool null() override { return value(); }
  bool boolean(bool) override { return value(); }
  bool number_integer(number_integer_t) override { return value(); }
  bool number_unsigned(number_unsigned_t) override { return value(); }
  bool number_float(number_float_t, const string_t&) override { return value(); }
  bool string(string_t&) override { return value(); }
  bool binary(binary_t&) override { return value(); }
  bool start_object(size_t) override { return open(); }
  bool start_array(size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    levels.back().key = name;
    if (levels.back().keys.insert(name).second) return true;
    complaint = "the key \"" + name + "\" is given twice";
    return false;
  }

  bool parse_error(size_t, const std::string&, const Json::exception& error) override {
    // Drop the library's own error number and position.
    StringRef what = StringRef(error.what()).split("] ").second;
    if (what.starts_with("parse error")) what = what.split(": ").second;
    complaint = "malformed launch: " + what.split("; last read").first.str();
    return false;
  }

private:
  struct Level {
    std::set<std::string> keys;
    std::string key;
    size_t values = 0;

    std::string token() const { return keys.empty() ? std::to_string(values - 1) : key; }
  };

  bool value() {
    if (!levels.empty()) ++levels.back().values;
    return !goal || !std::ranges::equal(levels, *goal, {}, &Level::token);
  }

  bool open() {
    if (!value()) return false;
    levels.emplace_back();
    if (levels.size() <= limits::headerDepth) return true;
    complaint = formatv("the launch is nested past the limit of {0} deep", limits::headerDepth);
    return false;
  }

  bool close() {
    levels.pop_back();
    return true;
  }

  const std::string& text;
  std::istringstream stream;
  std::optional<std::vector<std::string>> goal;
  std::vector<Level> levels;
};

} // namespace

Expected<LocatedJson> LocatedJson::parse(std::string text, StringRef path) {
  if (Walker walker(text, std::nullopt); !walker.reachesEnd())
    return lanediff::errorAt(path, walker.line(), walker.complaint);
  LocatedJson located;
  located.document = Json::parse(text);
  located.text = std::move(text);
  located.path = path;
  return located;
}

Error LocatedJson::errorAt(const Pointer& where, const Twine& message) const {
  Walker walker(text, where);
  walker.reachesEnd();
  return lanediff::errorAt(path, walker.line(), message);
}

} // namespace lanediff
