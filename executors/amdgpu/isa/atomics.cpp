// Read-modify-write operations on global, flat and LDS addresses.
#include "executors/amdgpu/isa/access.h"
#include "executors/amdgpu/isa/float_math.h"

namespace lanediff::amdgpu {
namespace {

struct Update {
  u64 old, data, second;
  Space space;
  Mode mode;
  const Family& family;
};

struct AtomicOp {
  u64 (*apply)(const Update&);
  unsigned size;
  /// Whether it takes a second value, such as the one to compare with.
  bool isTernary = false;
};

/// Only on LDS does the second value have an operand of its own.
std::shared_ptr<const MemoryOperands> bindOperands(Segment segment, const AtomicOp& op,
                                                   Statement& statement) {
  unsigned dwords = op.size / 4, values = op.isTernary ? 2 : 1;
  bool isLds = segment == Segment::Lds;
  bool returns = isLds ? statement.mnemonic.contains("_rtn")
                       : statement.flag("sc0") || statement.flag("glc") ||
                             statement.text("th").value_or("").contains("RETURN");
  return MemoryOperands::bind({.segment = segment,
                               .kind = decoded::Access::Kind::Update,
                               .size = op.size,
                               .resultDwords = returns ? dwords : 0,
                               .dataDwords = isLds ? dwords : values * dwords,
                               .dataOperands = isLds ? values : 1},
                              statement);
}

void run(Wave& wave, const AtomicOp& op, const MemoryOperands& operands) {
  const Family& family = wave.device.kernel.family();
  unsigned dwords = op.size / 4;
  auto valueAt = [&](const std::array<u32, 4>& all, unsigned first) {
    return all[first] | (dwords == 2 ? u64{all[first + 1]} << 32 : 0);
  };
  Access access(wave, operands);
  LaneData data(wave, operands.data[0]), second(wave, operands.data[1]);
  VectorResult result{.firstRegister = operands.result.index};
  if (operands.result.kind == Operand::Kind::Vector) result.dwords.resize(dwords);

  access.forEachPlace(0, [&](unsigned lane, const Place& place) {
    if (place.limit < op.size) return;
    if (place.offset % op.size)
      fault(Fault::Rule::Misaligned, "misaligned atomic access to " + place.region.name());
    // RDNA3 11.1.1. LLVM tests the address first for that reason, on every target.
    if (place.space == Space::Private && op.size == 8 &&
        family.scratch != Family::Scratch::GloballyAddressed)
      fault(Fault::Rule::WrongAddressSpace, "64-bit atomic access to private memory");
    std::array<u32, 4> values = data.of(lane);
    Update update{.data = valueAt(values, 0),
                  .second = operands.data[1].kind == Operand::Kind::Vector
                                ? valueAt(second.of(lane), 0)
                                : valueAt(values, dwords),
                  .space = place.space,
                  .mode = wave.mode,
                  .family = family};
    llvm::MutableArrayRef old(reinterpret_cast<u8*>(&update.old), op.size);
    access.readForUpdate(place, old);
    u64 updated = op.apply(update);
    access.update(place, old, {reinterpret_cast<u8*>(&updated), op.size});
    for (auto [i, dword] : llvm::enumerate(result.dwords)) dword[lane] = update.old >> 32 * i;
  });
  access.finish(std::move(result));
}

/// Adds one operation under its names for memory and for LDS. Either list may be empty. An LDS name
/// also gets its `_rtn` form.
void addAtomic(Table& table, const std::string& memory, const std::string& lds, AtomicOp op) {
  auto add = [&](Segment segment, const llvm::Twine& names) {
    table.add(names, [=](Statement& statement) -> Action {
      return [op, operands = bindOperands(segment, op, statement)](Wave& wave) {
        run(wave, op, *operands);
      };
    });
  };
  if (!memory.empty())
    for (Segment segment : {Segment::Global, Segment::Flat, Segment::Buffer})
      add(segment, withPrefix(prefixOf(segment) + "atomic_", memory));
  if (lds.empty()) return;
  for (llvm::StringRef name : llvm::split(lds, ' ')) {
    auto [stem, type] = name.rsplit('_');
    add(Segment::Lds, "ds_" + name + " ds_" + stem + "_rtn_" + type);
  }
}

template <class T, class F> AtomicOp binary(F) {
  return {[](const Update& u) -> u64 { return F{}(T(u.old), T(u.data)); }, sizeof(T)};
}

template <class T, class F> AtomicOp ternary(F) {
  return {[](const Update& u) -> u64 { return F{}(T(u.old), T(u.data), T(u.second)); }, sizeof(T),
          true};
}

/// `n` is "32" or "64", and `x2` is what CDNA appends for that width.
template <class T> void addIntegers(Table& table, const std::string& n, const std::string& x2) {
  using Signed = std::make_signed_t<T>;
  // RDNA names most operations on memory as both generations name those on LDS.
  auto add = [&](const std::string& cdna, const std::string& stem, AtomicOp op) {
    addAtomic(table, cdna + x2 + " " + stem + n, stem + n, op);
  };
  add("add", "add_u", binary<T>([](T old, T a) { return old + a; }));
  add("sub", "sub_u", binary<T>([](T old, T a) { return old - a; }));
  add("and", "and_b", binary<T>([](T old, T a) { return old & a; }));
  add("or", "or_b", binary<T>([](T old, T a) { return old | a; }));
  add("xor", "xor_b", binary<T>([](T old, T a) { return old ^ a; }));
  add("umin", "min_u", binary<T>([](T old, T a) { return std::min(old, a); }));
  add("umax", "max_u", binary<T>([](T old, T a) { return std::max(old, a); }));
  add("smin", "min_i", binary<Signed>([](Signed old, Signed a) { return std::min(old, a); }));
  add("smax", "max_i", binary<Signed>([](Signed old, Signed a) { return std::max(old, a); }));
  add("inc", "inc_u", binary<T>([](T old, T a) { return old >= a ? 0 : old + 1; }));
  add("dec", "dec_u", binary<T>([](T old, T a) { return old == 0 || old > a ? a : old - 1; }));

  addAtomic(table, "swap" + x2 + " swap_b" + n, "wrxchg_b" + n + " storexchg_b" + n,
            binary<T>([](T, T a) { return a; }));
  addAtomic(table, "cmpswap" + x2 + " cmpswap_b" + n, "cmpstore_b" + n,
            ternary<T>([](T old, T a, T expected) { return old == expected ? a : old; }));
  addAtomic(table, "", "cmpst_b" + n,
            ternary<T>([](T old, T expected, T a) { return old == expected ? a : old; }));
  addAtomic(table, "csub" + x2 + " csub_u" + n + " sub_clamp_u" + n, "sub_clamp_u" + n,
            binary<T>([](T old, T a) { return old < a ? 0 : old - a; }));
  addAtomic(table, "cond_sub_u" + n, "cond_sub_u" + n,
            binary<T>([](T old, T a) { return old < a ? old : old - a; }));
  addAtomic(table, "", "rsub_u" + n, binary<T>([](T old, T a) { return a - old; }));
  addAtomic(table, "", "mskor_b" + n,
            ternary<T>([](T old, T mask, T a) { return (old & ~mask) | a; }));
}

/// CDNA3 9.2.2: LDS follows the mode except for doubles. That section has memory flush singles, but
/// the instruction's own page does not, and AMD's compiler goes by that (llvm-project pull 96443).
template <class T> u64 floatSum(const Update& update, u64 old, u64 data) {
  bool followsMode = update.space == Space::Shared && T::type != Type::F64;
  auto flushed = [&](u64 bits, bool byMode) {
    bool always =
        update.space != Space::Shared && T::type == Type::F32 && update.family.flushesInAtomicSums;
    return always || (followsMode && byMode) ? T::format.flush(bits) : bits;
  };
  bool input = update.mode.flushesInput(T::type);
  return flushed(ieee::add(T::format, flushed(old, input), flushed(data, input)),
                 update.mode.flushesOutput(T::type));
}

template <class T> u64 plainSum(const Update& update) {
  return floatSum<T>(update, update.old, update.data);
}

template <class T> u64 packedSum(const Update& update) {
  return floatSum<T>(update, u16(update.old), u16(update.data)) |
         floatSum<T>(update, update.old >> 16, update.data >> 16) << 16;
}

/// CDNA3 9.2.3. Flushing concerns only the comparison: the result is one of the two, unchanged.
template <class T, Extreme Which> u64 floatExtreme(const Update& update) {
  bool flushes =
      update.mode.flushesInput(T::type) && (update.space == Space::Shared || T::type == Type::F32);
  T old{flushes ? T::format.flush(update.old) : update.old};
  T data{flushes ? T::format.flush(update.data) : update.data};
  u64 chosen = (update.family.hasIeeeMode ? extreme(Which, {Mode::ieeeBit}, old, data)
                                          : extremeNumber(Which, data, old))
                   .bits;
  return chosen == old.bits ? update.old : chosen == data.bits ? update.data : chosen;
}

template <class T> void addFloats(Table& table, const std::string& type, const std::string& x2) {
  unsigned size = widthOf(T::type) / 8;
  addAtomic(table, "add_" + type, "add_" + type, {plainSum<T>, size});
  for (auto [stem, apply] : {std::pair("min", &floatExtreme<T, Extreme::Min>),
                             {"max", &floatExtreme<T, Extreme::Max>}}) {
    std::string names = llvm::formatv("{0}_{1} {0}_num_{1}", stem, type);
    addAtomic(table, llvm::formatv("{0} f{1}{2}", names, stem, x2), names, {apply, size});
  }
}

} // namespace

void addAtomicInstructions(Table& table) {
  addIntegers<u32>(table, "32", "");
  addIntegers<u64>(table, "64", "_x2");
  addFloats<F32>(table, "f32", "");
  addFloats<F64>(table, "f64", "_x2");
  addAtomic(table, "pk_add_f16", "pk_add_f16", {packedSum<F16>, 4});
  addAtomic(table, "pk_add_bf16", "pk_add_bf16", {packedSum<BF16>, 4});
}

} // namespace lanediff::amdgpu
