// Headless Chromium, driven through its DevTools pipe, and a server for the pages that it opens.
#pragma once

#include "tests/support/sandbox.h"

#include <thread>

namespace lanediff::test {

/// Serves a folder on the loopback address. Chromium keeps no file in its back/forward cache.
class FolderServer {
public:
  explicit FolderServer(std::string folder);
  FolderServer(const FolderServer&) = delete;
  FolderServer& operator=(const FolderServer&) = delete;
  ~FolderServer();

  std::string url;

private:
  void answer(int connection) const;

  std::string folder;
  int listener;
  std::thread thread;
};

class Browser {
public:
  enum class Cache { On, Off };

  /// Absent if there is none on PATH.
  static std::optional<std::string> find();

  Browser(const Sandbox& box, Cache cache);
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// A command of the DevTools protocol, for the one tab.
  nlohmann::json send(const std::string& method,
                      nlohmann::json parameters = nlohmann::json::object());
  void open(const std::string& url);
  /// As if the user had done it. An exception fails the test.
  nlohmann::json evaluate(const std::string& expression);
  /// Runs something that leaves the page, and waits until the next one is shown.
  void leaveBy(const std::string& expression);

  /// The addresses that it has asked for, and the exceptions of the pages' scripts.
  std::vector<std::string> requests, exceptions;

private:
  void awaitPage(int previous);

  int process = 0, commands = -1, replies = -1, sent = 0;
  std::string session, unread;
};

} // namespace lanediff::test
