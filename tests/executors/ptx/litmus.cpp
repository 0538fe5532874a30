#include "tests/executors/ptx/litmus.h"

#include "core/random.h"
#include "executors/ptx/emulator.h"
#include "tests/support/failures.h"

#include <llvm/Support/Endian.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::ptx {
namespace {

constexpr unsigned registerCount = 8, mostSlots = 128;

/// Every name has a word of one buffer, and so has each thread to waste time on.
class Translator {
public:
  Translator(const Litmus& test, uint64_t seed) : test(test), random(seed) {}

  std::string translate() {
    std::string text = formatv(R"(.version 8.8
.target sm_90
.address_size 64
.visible .entry k(.param .u64 memory) {{
.reg .b64 m; .reg .b32 r<{0}>, t, b; .reg .pred p;
ld.param.b64 m, [memory]; mov.b32 t, %tid.x; mov.b32 b, %ctaid.x; mad.lo.u32 t, b, 1024, t;
)",
                               registerCount);
    std::map<unsigned, unsigned> warps;
    for (auto [index, thread] : enumerate(test.threads))
      text += formatv("setp.eq.b32 p, t, {0}; @p bra P{1};\n",
                      thread.block * 1024 + 32 * warps[thread.block]++, index);
    text += "ret;\n";
    for (size_t index = 0; index < test.threads.size(); ++index) text += translateThread(index);
    return text + "}\n";
  }

  std::map<std::string, unsigned> offsets;

private:
  std::string at(const std::string& name) {
    return formatv("[m+{0}]", offsets.try_emplace(name, 4 * offsets.size()).first->second);
  }

  std::string translateThread(size_t index) {
    std::string text = formatv("P{0}:\n", index), end;
    for (unsigned number = 0; number < registerCount; ++number) {
      std::string name = formatv("P{0}:r{1}", index, number);
      text += formatv("ld.b32 r{0}, {1};\n", number, at(name));
      end += formatv("st.b32 {1}, r{0};\n", number, at(name));
    }
    for (const std::string& line : test.threads[index].code) {
      for (uint64_t delay = random.below(3) == 0 ? random.below(12) : 0; delay > 0; --delay)
        text += formatv("st.b32 {0}, 0;\n", at(formatv("idle {0}", index)));
      text += translateLine(line, test.threads[index].block);
      text += '\n';
    }
    return text + end + "ret;\n";
  }

  std::string translateLine(StringRef line, unsigned block) {
    if (line.ends_with(":")) return line.str();
    auto [opcode, rest] = line.split(' ');
    StringRef name = opcode.split('.').first;
    SmallVector<std::string> words;
    for (StringRef word : split(rest, ',')) words.push_back(word.trim().str());

    if (is_contained({"fence", "membar"}, name) && !opcode.contains("proxy"))
      return line.str() + ';';
    if (name == "goto") return formatv("bra {0};", words[0]);
    if (name == "beq" || name == "bne")
      return formatv("setp.{0}.b32 p, {1}, {2}; @p bra {3};", name.drop_front(), words[0], words[1],
                     words[2]);
    if (opcode == "add") return formatv("add.s32 {0};", rest);
    if (opcode == "ld") return formatv("mov.b32 {0};", rest);
    if (opcode == "bar.cta.sync" && words.size() == 1 && isDigit(rest.trim().front()))
      return formatv("barrier.sync {0}, {1};", words[0],
                     32 * count_if(test.threads, [&](const Litmus::Thread& other) {
                       return other.block == block && is_contained(other.code, line);
                     }));
    if (!is_contained({"ld", "st", "atom", "red"}, name))
      throw std::invalid_argument("no translation of " + line.str());

    std::string& location = words[name == "ld" || name == "atom" ? 1 : 0];
    location = at(location);
    std::string mnemonic = opcode.str();
    // The emulator gives a thread that asks only once the oldest value. Asking more allows no more.
    if (name == "ld" && !opcode.ends_with("weak") && random.below(4) != 0)
      return formatv("ld.relaxed.sys.b32 t, {1}; {0}.b32 {2}, {1};", opcode, location, words[0]);
    if (opcode.consume_back(".sub")) {
      mnemonic = opcode.str() + ".add";
      words.back().insert(0, "-");
    }
    // PTX has no `red` that acquires.
    if (name == "red" && opcode.contains("acq")) {
      mnemonic.replace(0, 3, "atom");
      words.insert(words.begin(), "t");
    }
    return formatv("{0}.{1} {2};", mnemonic, mnemonic.ends_with(".add") ? "s32" : "b32",
                   join(words, ", "));
  }

  const Litmus& test;
  Random random;
};

class Condition {
public:
  Condition(StringRef text, const Litmus::State& state) : text(text), state(state) {}

  bool either() {
    bool result = both();
    while (takes("\\/")) result |= both();
    return result;
  }

private:
  bool takes(StringRef token) { return (text = text.ltrim()).consume_front(token); }

  bool both() {
    bool result = simple();
    while (takes("/\\")) result &= simple();
    return result;
  }

  bool simple() {
    if (takes("~")) return !simple();
    if (takes("(")) {
      bool result = either();
      takes(")");
      return result;
    }
    int32_t left = value();
    bool wantsEqual = takes("==") || takes("=") || !takes("!=");
    return (left == value()) == wantsEqual;
  }

  int32_t value() {
    text = text.ltrim();
    StringRef word = text.take_while([](char c) { return isAlnum(c) || c == ':' || c == '-'; });
    text = text.drop_front(word.size());
    if (int32_t number = 0; to_integer(word, number)) return number;
    auto entry = state.find(word.contains(':') && isDigit(word[0]) ? "P" + word.str() : word.str());
    if (entry == state.end()) throw std::invalid_argument("no value for '" + word.str() + "'");
    return entry->second;
  }

  StringRef text;
  const Litmus::State& state;
};

} // namespace

std::optional<Litmus::State> Litmus::run(uint64_t seed) const {
  Translator translator(*this, seed);
  std::string text = translator.translate();
  Bytes memory(sizeof(int32_t) * mostSlots);
  for (const auto& [name, offset] : translator.offsets)
    if (auto entry = initial.find(name); entry != initial.end())
      support::endian::write32le(&memory.at(offset), entry->second);

  Dispatch dispatch{"k", {}, {uint32_t(32 * threads.size())}, {{Passing::Buffer, memory}}};
  for (const Thread& thread : threads)
    dispatch.grid.x = std::max(dispatch.grid.x, thread.block + 1);
  if (isOneCluster) dispatch.cluster = dispatch.grid;
  Execution execution = emulate(text, dispatch, {.seed = seed, .maxSteps = 1 << 14});
  if (failureAs<Hang>(execution.failure)) return std::nullopt;
  if (execution.failure) throw std::invalid_argument(test::detailOf(execution));

  State state = initial;
  for (const auto& [name, offset] : translator.offsets)
    state[name] = int32_t(support::endian::read32le(&execution.buffers[0][offset]));
  return state;
}

bool holds(StringRef condition, const Litmus::State& state) {
  return Condition(condition, state).either();
}

} // namespace lanediff::ptx
