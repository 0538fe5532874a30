#include "reports/markup.h"

#include <llvm/Support/Mustache.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral head = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
{{{style}}}</style>
)";

constexpr StringLiteral spans = "{{#isCode}}<code>{{text}}</code>{{/isCode}}"
                                "{{^isCode}}{{text}}{{/isCode}}";

} // namespace

json::Value printable(const Twine& text) {
  std::string bytes = text.str();
  std::ranges::replace_if(bytes, [](uint8_t c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
  return json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes);
}

std::vector<Span> spansOf(StringRef text) {
  static const Regex code("(^|[^`])`([^`\n\r]+)`([^`]|$)");
  std::vector<Span> all;
  for (SmallVector<StringRef> parts; code.match(text, &parts);
       text = text.substr(parts[2].end() + 1 - text.begin())) {
    all.push_back({text.take_front(parts[2].begin() - 1 - text.begin())});
    all.push_back({parts[2], true});
  }
  all.push_back({text});
  return all;
}

json::Array spansFor(StringRef text) {
  json::Array all;
  for (const Span& span : spansOf(text))
    if (!span.text.empty())
      all.push_back(json::Object{{"text", printable(span.text)}, {"isCode", span.isCode}});
  return all;
}

std::string render(StringRef page, json::Object values) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  mustache::MustacheContext context(allocator, saver);
  mustache::Template filled(page, context);
  filled.registerPartial("head", head.str());
  filled.registerPartial("spans", spans.str());
  values["style"] = StringRef(pageStyle());
  std::string text;
  raw_string_ostream out(text);
  filled.render(std::move(values), out);
  return text;
}

} // namespace lanediff::reports
