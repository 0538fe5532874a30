#include "tests/support/sandbox.h"

#include "formats/files.h"
#include "tests/support/cases.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

using namespace llvm;

namespace lanediff::test {

std::vector<nlohmann::json> Finished::jsonLines() const {
  std::vector<nlohmann::json> lines;
  for (StringRef line : split(out, '\n'))
    if (!line.empty()) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

Sandbox::Sandbox() {
  SmallString<64> made;
  if (std::error_code error = sys::fs::createUniqueDirectory("lanediff test", made))
    throw std::system_error(error);
  root = made.str();
}

Sandbox::~Sandbox() { std::ignore = sys::fs::remove_directories(root); }

std::string Sandbox::write(StringRef name, StringRef contents) const {
  if (Error error = writeFile(path(name), contents))
    throw std::runtime_error(toString(std::move(error)));
  return path(name);
}

std::string Sandbox::read(StringRef name) const { return unwrap(readFile(path(name))); }

nlohmann::json Sandbox::readJson(StringRef name) const { return nlohmann::json::parse(read(name)); }

Sandbox::Running Sandbox::start(const std::vector<std::string>& command) {
  std::string logName = "log" + std::to_string(++started);
  std::string out = path(logName + ".out"), err = path(logName + ".err");
  std::vector<StringRef> words{"env"};
  append_range(words, environment);
  append_range(words, command);
  return {sys::ExecuteNoWait("/usr/bin/env", words, std::nullopt, {StringRef(), out, err}),
          logName};
}

Finished Sandbox::wait(const Running& running) const {
  int status = sys::Wait(running.process, std::nullopt).ReturnCode;
  return {status, read(running.logName + ".out"), read(running.logName + ".err")};
}

Finished Sandbox::lanediff(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), lanediffPath);
  return run(arguments);
}

} // namespace lanediff::test
