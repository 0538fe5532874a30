// Edits to the launch: fewer threads, and smaller and simpler inputs.
#include "core/elements.h"
#include "triage/reduce/edits.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// The finest of the launch's ids that the value is computed from.
LaunchQuery dependenceOf(Value* value) {
  SetVector<Value*> sources;
  sources.insert(value);
  LaunchQuery finest = LaunchQuery::None;
  for (size_t next = 0; next < sources.size(); ++next) {
    finest = std::max(finest, launchQueryOf(sources[next]));
    if (auto* user = dyn_cast<Instruction>(sources[next]); user && !isa<LoadInst>(user))
      sources.insert_range(user->operand_values());
  }
  return finest;
}

/// What selects the elements of a buffer.
LaunchQuery indexingOf(Value* pointer) {
  LaunchQuery finest = LaunchQuery::None;
  for (User* user : pointer->users())
    if (isa<GetElementPtrInst, AddrSpaceCastInst>(user))
      finest = std::max({finest, dependenceOf(user), indexingOf(user)});
  return finest;
}

void keepBytes(Buffer& buffer, uint64_t from, uint64_t size) {
  Bytes contents = buffer.initialContents();
  contents.erase(contents.begin(), contents.begin() + from);
  buffer.count = divideCeil(size, sizeOf(buffer.type));
  contents.resize(buffer.size());
  if (all_of(contents, [](uint8_t byte) { return byte == 0; })) contents.clear();
  buffer.values = std::move(contents);
  buffer.seed.reset();
}

/// Threads that follow each other, in blocks that follow each other.
struct Window {
  uint64_t firstBlock, blocks, firstThread, threads;
};

/// The window's threads get the lowest ids, and take their rows of the buffers with them.
void narrow(Candidate& candidate, Window window) {
  Launch& launch = candidate.launch();
  for (auto [parameter, argument] : zip(candidate.kernel().args(), launch.args)) {
    auto* buffer = std::get_if<Buffer>(&argument);
    if (!buffer) continue;
    LaunchQuery indexing = indexingOf(&parameter);
    if (uint64_t stride = buffer->size() / candidate.threads();
        indexing == LaunchQuery::ThreadId && stride)
      keepBytes(*buffer, (window.firstBlock * launch.block.volume() + window.firstThread) * stride,
                window.blocks * window.threads * stride);
    else if (stride = buffer->size() / launch.grid.volume();
             indexing == LaunchQuery::BlockId && stride)
      keepBytes(*buffer, window.firstBlock * stride, window.blocks * stride);
  }
  launch.grid = {uint32_t(window.blocks)};
  if (window.threads != launch.block.volume()) launch.block = {uint32_t(window.threads)};
}

} // namespace

Edits fewerThreads(Candidate& candidate) {
  Launch& launch = candidate.launch();
  uint64_t blocks = launch.grid.volume(), threads = launch.block.volume();
  Edits edits;
  auto offer = [&](Window window) {
    edits.emplace_back([&, window] { narrow(candidate, window); });
  };
  uint64_t thread = candidate.focus.thread.value_or(0);
  for (uint64_t count : {uint64_t{1}, uint64_t{2}, uint64_t{4}, threads})
    if (uint64_t first = alignDown(thread % threads, count); first + count <= threads)
      offer({thread / threads, 1, first, count});
  if (blocks > 1) {
    offer({0, blocks / 2, 0, threads});
    offer({blocks / 2, blocks - blocks / 2, 0, threads});
  } else if (threads > 1) {
    offer({0, 1, 0, threads / 2});
    offer({0, 1, threads / 2, threads - threads / 2});
  }
  // Where buffers are not laid out by thread, they have to stay as they are.
  for (Dim3* sizes : {&launch.grid, &launch.block})
    for (uint32_t* size : {&sizes->z, &sizes->y, &sizes->x})
      if (*size > 1) edits.emplace_back([=] { *size = uint32_t(PowerOf2Ceil(*size) / 2); });
  return edits;
}

Edits shortenBuffers(Candidate& candidate) {
  Edits edits;
  for (Argument& argument : candidate.launch().args)
    if (auto* buffer = std::get_if<Buffer>(&argument))
      for (uint64_t count : {uint64_t{1}, buffer->count / 8, buffer->count / 2,
                             buffer->count * 3 / 4, buffer->count * 15 / 16, buffer->count - 1})
        if (count > 0 && count < buffer->count)
          edits.emplace_back([=] { keepBytes(*buffer, 0, count * sizeOf(buffer->type)); });
  return edits;
}

Edits zeroInputs(Candidate& candidate) {
  constexpr uint64_t mostPieces = 16;
  Edits edits;
  for (Argument& argument : candidate.launch().args) {
    if (auto* value = std::get_if<Immediate>(&argument)) {
      for (APInt& lane : value->lanes)
        if (!lane.isZero()) edits.emplace_back([&] { lane.clearAllBits(); });
      continue;
    }
    auto& buffer = std::get<Buffer>(argument);
    Bytes contents = buffer.initialContents();
    uint64_t size = sizeOf(buffer.type);
    std::vector<uint64_t> starts;
    for (uint64_t at = 0; at < contents.size(); at += size)
      if (elementAt(contents, at / size, size) != 0) starts.push_back(at);
    // The pieces get finer as the elements that are left get fewer.
    uint64_t piece = divideCeil(starts.size(), mostPieces);
    for (uint64_t first = 0; first < starts.size(); first += piece)
      edits.emplace_back(
          [&, from = starts[first],
           to = starts[std::min<uint64_t>(first + piece, starts.size()) - 1] + size] {
            buffer.values = buffer.initialContents();
            buffer.seed.reset();
            std::fill_n(&buffer.values[from], to - from, 0);
            keepBytes(buffer, 0, buffer.size());
          });
  }
  return edits;
}

} // namespace lanediff::triage
