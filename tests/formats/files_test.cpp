#include "formats/files.h"
#include "formats/output_folder.h"
#include "tests/support/cases.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using namespace llvm;
using testing::ElementsAre;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

TEST(WriteFile, GoesThroughLinksAndKeepsTheMode) {
  Sandbox box;
  auto mode = sys::fs::owner_all | sys::fs::group_read;
  ASSERT_FALSE(sys::fs::setPermissions(box.write("deep/real", "old"), mode));
  ASSERT_FALSE(sys::fs::create_link("deep/real", box.path("link")));
  ASSERT_FALSE(sys::fs::create_link("deep/not yet", box.path("dangling")));
  box.write("link", "new");
  box.write("dangling", "made");
  EXPECT_EQ(box.read("deep/real") + box.read("deep/not yet"), "newmade");
  EXPECT_TRUE(sys::fs::is_symlink_file(box.path("link")));
  EXPECT_TRUE(sys::fs::is_symlink_file(box.path("dangling")));
  EXPECT_EQ(*sys::fs::getPermissions(box.path("deep/real")), mode);
}

TEST(WriteFile, WritesIntoAFifo) {
  Sandbox box;
  box.run({"mkfifo", box.path("fifo")});
  Sandbox::Running reader = box.start({"cat", box.path("fifo")});
  box.write("fifo", "through");
  EXPECT_EQ(box.wait(reader).out, "through");
  EXPECT_TRUE(isStream(box.path("fifo")));
}

TEST(WriteFile, TouchesNoOtherFileAndNamesWhatFails) {
  Sandbox box;
  box.write("d/a.partial", "mine");
  box.write("d/a", "a");
  EXPECT_EQ(box.read("d/a.partial"), "mine");
  EXPECT_THAT(toString(writeFile(box.path("d"), "")), HasSubstr("Is a directory"));
  EXPECT_THAT(toString(writeFile(box.path("d/a/b"), "")), HasSubstr("Not a directory"));
  ASSERT_FALSE(sys::fs::create_link("loop", box.path("loop")));
  EXPECT_THAT(toString(writeFile(box.path("loop"), "")), HasSubstr("symbolic links"));
  EXPECT_EQ(box.run({"ls", "-A", box.path("d")}).out, "a\na.partial\n");
}

TEST(OutputFolder, TellsItsOwnFilesFromTheUsersInALaterRun) {
  using enum OutputFolder::IfUsers;
  Sandbox box;
  auto claim = [&](OutputFolder::Kind kind = OutputFolder::Kind::Finding) {
    return OutputFolder::claim(box.path("out"), kind);
  };
  for (const char* name : {"same", "edited", "page.html"})
    cantFail(unwrap(claim()).write(name, "1", Keep));
  for (const char* name : {"out/edited", "out/added", "out/page.html"}) box.write(name, "mine");

  OutputFolder folder = unwrap(claim());
  for (const char* name : {"same", "edited", "added"}) cantFail(folder.write(name, "2", Keep));
  cantFail(folder.write("page.html", "2", SetAside));
  EXPECT_THAT(toString(folder.write("added", "2", Refuse)), HasSubstr("did not write it"));
  EXPECT_EQ(box.read("out/same") + box.read("out/page.html"), "22");
  EXPECT_THAT(errorOf(claim(OutputFolder::Kind::Seeds)), HasSubstr("other output"));

  folder.clear();
  EXPECT_THAT(namesIn(box.path("out")), ElementsAre("added", "edited", "page.edited.html"));
  for (const std::string& name : namesIn(box.path("out")))
    EXPECT_EQ(box.read("out/" + name), "mine");
  EXPECT_THAT(errorOf(claim()), HasSubstr("not lanediff's"));
}

} // namespace
} // namespace lanediff::test
