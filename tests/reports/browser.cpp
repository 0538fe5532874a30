#include "tests/reports/browser.h"

#include "formats/files.h"

#include <gtest/gtest.h>

#include <csignal>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using Json = nlohmann::json;

namespace lanediff::test {
namespace {

void writeAll(int descriptor, llvm::StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t size = write(descriptor, bytes.data(), bytes.size());
    if (size <= 0) return;
    bytes = bytes.drop_front(size);
  }
}

/// Empty at the end, and if nothing comes in time.
std::string readSome(int descriptor, std::chrono::milliseconds patience) {
  pollfd waiting{descriptor, POLLIN};
  std::string bytes(1 << 16, '\0');
  ssize_t size = poll(&waiting, 1, int(patience.count())) == 1
                     ? read(descriptor, bytes.data(), bytes.size())
                     : 0;
  bytes.resize(std::max<ssize_t>(size, 0));
  return bytes;
}

/// Counts the pages that the tab has shown, and notes whether the last came from the cache.
constexpr const char* onEachPage = R"(addEventListener("pageshow", event => setTimeout(() => {
  if (location.protocol === "about:") return;
  window.wasCached = event.persisted;
  window.shownAt = sessionStorage.shown = 1 + Number(sessionStorage.shown ?? 0);
})))";

} // namespace

FolderServer::FolderServer(std::string root)
    : folder(std::move(root)), listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener, generic, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, generic, &size) != 0)
    throw std::runtime_error("cannot listen on the loopback address");
  url = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));
  thread = std::thread([this] {
    std::vector<std::jthread> answering;
    for (int connection = 0; (connection = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;)
      answering.emplace_back(&FolderServer::answer, this, connection);
  });
}

FolderServer::~FolderServer() {
  shutdown(listener, SHUT_RDWR);
  thread.join();
  close(listener);
}

void FolderServer::answer(int connection) const {
  std::string request = readSome(connection, std::chrono::minutes(1));
  llvm::StringRef path = llvm::StringRef(request).split(' ').second.split(' ').first;
  if (!request.empty()) {
    std::optional<std::string> body = llvm::expectedToOptional(readFile(folder + path.str()));
    writeAll(connection, llvm::formatv("HTTP/1.1 {0}\r\nContent-Type: text/html\r\n"
                                       "Connection: close\r\n\r\n{1}",
                                       body ? "200 OK" : "404 Not Found", body.value_or(""))
                             .str());
  }
  close(connection);
}

std::optional<std::string> Browser::find() {
  for (const char* name : {"chromium", "chromium-browser", "google-chrome"})
    if (llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name)) return *path;
  return std::nullopt;
}

Browser::Browser(const Sandbox& box, Cache cache) {
  std::vector<std::string> words{*find(),
                                 "--headless",
                                 "--disable-gpu",
                                 "--disable-quic",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--disable-dev-shm-usage",
                                 "--no-proxy-server",
                                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                 "--remote-debugging-pipe",
                                 "--window-size=1600,900",
                                 "--user-data-dir=" + box.path("profile")};
  if (cache == Cache::Off) words.emplace_back("--disable-back-forward-cache");
  // It does not start as root otherwise.
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> in{}, out{};
  if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0)
    throw std::runtime_error("no pipe");
  // It reads from descriptor 3 and writes to 4, which the pipes may have themselves.
  constexpr int high = 64;
  int reads = fcntl(in[0], F_DUPFD_CLOEXEC, high), writes = fcntl(out[1], F_DUPFD_CLOEXEC, high);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, reads, 3);
  posix_spawn_file_actions_adddup2(&actions, writes, 4);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  int failure = posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (int descriptor : {reads, writes, in[0], out[1]}) close(descriptor);
  if (failure != 0) throw std::runtime_error("Chromium does not start");
  commands = in[1];
  replies = out[0];
  std::ignore = signal(SIGPIPE, SIG_IGN);

  Json tab = send("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
  session = send("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
  for (const char* method : {"Page.enable", "Runtime.enable", "Network.enable"}) send(method);
  send("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  send("Page.addScriptToEvaluateOnNewDocument", {{"source", onEachPage}});
}

Browser::~Browser() {
  // It ends when its pipe does.
  close(commands);
  while (!readSome(replies, std::chrono::seconds(20)).empty()) {
  }
  close(replies);
  kill(process, SIGKILL);
  waitpid(process, nullptr, 0);
}

Json Browser::send(const std::string& method, Json parameters) {
  Json command{{"id", ++sent}, {"method", method}, {"params", std::move(parameters)}};
  if (!session.empty() && !method.starts_with("Browser.")) command["sessionId"] = session;
  writeAll(commands, command.dump() + '\0');
  while (true) {
    while (unread.find('\0') == std::string::npos) {
      std::string more = readSome(replies, std::chrono::minutes(2));
      if (more.empty()) throw std::runtime_error("Chromium does not answer " + method);
      unread += more;
    }
    Json message = Json::parse(unread.substr(0, unread.find('\0')));
    unread.erase(0, unread.find('\0') + 1);
    if (message.value("id", 0) == sent) return message.value("result", Json::object());
    if (message.value("method", "") == "Network.requestWillBeSent")
      requests.push_back(message["params"]["request"]["url"]);
    if (message.value("method", "") == "Runtime.exceptionThrown")
      exceptions.push_back(message["params"].dump());
  }
}

Json Browser::evaluate(const std::string& expression) {
  Json reply = send("Runtime.evaluate", {{"expression", expression},
                                         {"returnByValue", true},
                                         {"awaitPromise", true},
                                         {"userGesture", true}});
  EXPECT_FALSE(reply.contains("exceptionDetails")) << expression << '\n' << reply.dump();
  return reply["result"]["value"];
}

void Browser::awaitPage(int previous) {
  constexpr int tries = 3000;
  std::string isNew = "window.shownAt > " + std::to_string(previous);
  for (int count = 0; count < tries; ++count) {
    if (send("Runtime.evaluate", {{"expression", isNew}})["result"]["value"] == true) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw std::runtime_error("no page is shown");
}

void Browser::open(const std::string& url) {
  send("Page.navigate", {{"url", "about:blank"}});
  send("Page.navigate", {{"url", url}});
  awaitPage(0);
}

void Browser::leaveBy(const std::string& expression) {
  awaitPage(evaluate("(() => { setTimeout(() => { " + expression + " }); return shownAt; })()"));
}

} // namespace lanediff::test
