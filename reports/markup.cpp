#include "reports/markup.h"

#include <llvm/Support/Mustache.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral head = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --bad: #d1242f; --hue: #2f6fde; }
body { font: 14px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 1em 1.5em 3em; max-width: 80em; }
h1 { font-size: 1.5em; overflow-wrap: anywhere; } h2 { font-size: 1.15em; margin-top: 1.6em; }
table { border-collapse: collapse; }
th, td { text-align: left; vertical-align: top; padding: .25em .7em; border-bottom: 1px solid var(--line); }
pre { background: var(--soft); padding: .8em; overflow: auto; max-height: 42em; }
pre, .code { font: 12.5px/1.4 ui-monospace, monospace; }
a { color: var(--hue); text-decoration: none; } a:hover { text-decoration: underline; }
.number { text-align: right; } .faint { opacity: .65; } .tight { white-space: nowrap; }
.new, .warning, .wrong { color: var(--bad); font-weight: 600; }
.row { display: flex; flex-wrap: wrap; gap: .6em 2.2em; margin: .8em 0; }
.row b { display: block; font-size: 1.4em; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(28em, 1fr)); gap: 0 1.5em; }
.sides > * { min-width: 0; }
#findings { width: 100%; } #findings a { overflow-wrap: anywhere; }
svg { width: 100%; max-width: 40em; } svg text { font-size: 11px; fill: currentColor; }
.matrix td { text-align: right; font-size: 12px; } .matrix .hit { background: #2f6fde28; }
</style>
)";

} // namespace

json::Value printable(const Twine& text) {
  std::string bytes = text.str();
  std::ranges::replace_if(bytes, [](uint8_t c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
  return json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes);
}

std::string render(StringRef page, json::Object values) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  mustache::MustacheContext context(allocator, saver);
  mustache::Template filled(page, context);
  filled.registerPartial("head", head.str());
  std::string text;
  raw_string_ostream out(text);
  filled.render(std::move(values), out);
  return text;
}

} // namespace lanediff::reports
