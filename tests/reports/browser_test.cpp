// The pages as a user meets them.
#include "reports/markdown.h"
#include "reports/pages.h"
#include "tests/reports/browser.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

constexpr unsigned many = 2000;

Finding findingNumber(unsigned number) {
  Finding finding{.id = "f" + std::to_string(number),
                  .title = "[NVPTX] `op" + std::to_string(number) + " <4 x i1>` is miscompiled",
                  .verdict = number % 2 == 0 ? Verdict::WrongCode : Verdict::Crash,
                  .configuration = {targetNamed("sm_90")},
                  .detail = number == 7 ? "LLVM ERROR: no <b>libcall</b>" : "wrong",
                  .analysis = Analysis{number % 50},
                  .count = number + 1,
                  .similar = {"a-cousin"}};
  finding.isEveryday = number % 3 == 0;
  return finding;
}

FindingFiles detailed() {
  return {findingNumber(6),
          {.text = "define void @k() {\n  %a = add i32 1, 2\n  %b = mul i32 %a, 3\n}\n",
           .upstreamCommand = "llc -O2 'a <b>.ll'",
           .checkCommand = "lanediff check reduced.ll",
           .listing = "k:\nadd\nnop\nmul\n",
           .log = "7 libLLVM.so " + std::string(400, 'x') + "\n",
           .trace = {{"add", "0x3", "%a", {}, 2, 2}, {"mul", "0x8", "%b", "0x9", 4, 3}}}};
}

/// The least contrast, by WCAG, of any text that is shown.
constexpr const char* leastContrast = R"((() => {
  const parts = color => color.match(/[\d.]+/g).map(Number);
  const light = color => parts(color).slice(0, 3).map(c => c / 255)
      .map(c => c <= .04045 ? c / 12.92 : ((c + .055) / 1.055) ** 2.4)
      .reduce((sum, c, i) => sum + c * [.2126, .7152, .0722][i], .05);
  const ground = e => parts(getComputedStyle(e).backgroundColor)[3] === 0
      ? ground(e.parentElement) : getComputedStyle(e).backgroundColor;
  return Math.min(...[...document.body.querySelectorAll("*")].slice(0, 3000)
      .filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.data?.trim()))
      .map(e => light(getComputedStyle(e).color) / light(ground(e)))
      .map(ratio => Math.max(ratio, 1 / ratio)));
})())";

class InChromium : public testing::TestWithParam<Browser::Cache> {
protected:
  void SetUp() override {
    if (!Browser::find()) GTEST_SKIP() << "there is no Chromium on PATH";
    for (unsigned number = 0; number < many; ++number) {
      summary.findings.push_back(findingNumber(number));
      if (number != 1998)
        folder.findings[summary.findings.back().id].caseText =
            number == 6 ? "  %q = udiv exact i43 %a, %b\n" : "  %q = udiv i32 %exact, 43\n";
    }
    for (unsigned row = 0; row < 200; ++row)
      summary.exercised["op" + std::to_string(row)]["i8"] = 1;
    publish();
    box.write("pages/findings/f6/index.html", reports::findingPage(detailed()));
    browser.emplace(box, GetParam());
  }

  void TearDown() override {
    if (browser) EXPECT_THAT(browser->exceptions, IsEmpty());
  }

  void publish() { box.write("pages/index.html", reports::indexPage(summary, folder)); }
  std::string file(const std::string& name) const { return "file://" + box.path("pages/" + name); }
  Json evaluate(const std::string& expression) { return browser->evaluate(expression); }

  void set(const std::string& control, const std::string& value) {
    evaluate("(control => { control.value = " + Json(value).dump() +
             "; control.dispatchEvent(new Event('input', {bubbles: true})); })(document."
             "querySelector('[name=" +
             control + "]'))");
  }

  /// The first few, by the word in their titles.
  Json shown() {
    return evaluate("[...document.querySelectorAll('#findings tbody tr')].filter(row => "
                    "row.checkVisibility()).slice(0, 3).map(row => "
                    "row.cells[1].textContent.match(/op\\d+/)[0])");
  }

  Sandbox box;
  Summary summary;
  reports::FolderState folder;
  std::optional<Browser> browser;
};

TEST_P(InChromium, TheListIsSearchedAndSortedAndSurvivesGoingBack) {
  FolderServer server(box.path("pages"));
  browser->open(server.url + "/index.html");
  // Everyday wrong values come first, and the frequent before the rare.
  EXPECT_THAT(shown(), ElementsAre("op1998", "op1992", "op1986"));
  set("q", "<B>libcall");
  EXPECT_THAT(shown(), ElementsAre("op7"));
  set("q", "udiv exact");
  EXPECT_THAT(shown(), ElementsAre("op6"));
  set("q", "");
  set("verdict", "crash");
  evaluate("document.querySelector('[data-sort=count] button').click()");
  EXPECT_THAT(shown(), ElementsAre("op1", "op3", "op5"));
  evaluate("document.querySelector('[data-sort=count] button').click()");
  EXPECT_THAT(shown(), ElementsAre("op1999", "op1997", "op1995"));
  evaluate("document.querySelector('[data-sort=count] button').click()");
  set("verdict", "wrong-code");
  set("everyday", "yes");

  auto expectTheSame = [&] {
    EXPECT_THAT(shown(), ElementsAre("op0", "op6", "op12"));
    EXPECT_EQ(evaluate("document.querySelector('[name=verdict]').value"), "wrong-code");
    EXPECT_EQ(evaluate("document.getElementById('shown').textContent"), "334 of 2000");
  };
  expectTheSame();
  std::string address = evaluate("location.href");
  browser->leaveBy("document.querySelector('a[title=f6]').click()");
  EXPECT_THAT(evaluate("document.title").get<std::string>(), HasSubstr("op6"));
  browser->leaveBy("history.back()");
  EXPECT_EQ(evaluate("wasCached"), GetParam() == Browser::Cache::On);
  expectTheSame();
  browser->open(file("index.html") + address.substr(address.find('#')));
  expectTheSame();

  EXPECT_EQ(evaluate("document.querySelector('a[href*=f1998]')"), nullptr);
  EXPECT_EQ(evaluate("(head => { document.querySelector('.matrix tbody tr:nth-child(150)')."
                     "scrollIntoView(); return Math.round(head.getBoundingClientRect().top); })("
                     "document.querySelector('.matrix thead th'))"),
            0);
  EXPECT_THAT(browser->requests,
              Each(testing::AnyOf(testing::StartsWith(server.url), testing::StartsWith("file:"))));
  browser.reset();
}

TEST_P(InChromium, AFindingShowsItsTraceInBothListingsAndIsCopied) {
  browser->send("Browser.grantPermissions",
                {{"permissions", {"clipboardReadWrite", "clipboardSanitizedWrite"}}});
  browser->open(file("findings/f6/index.html"));
  auto marked = [&](const std::string& mark) {
    return evaluate("[...document.querySelectorAll('.listing ." + mark +
                    "')].map(line => line.id)");
  };
  EXPECT_THAT(marked("traced"), ElementsAre("ir-2", "code-2"));
  EXPECT_THAT(marked("guilty"), ElementsAre("ir-3", "code-4"));
  EXPECT_EQ(evaluate("ir.getBoundingClientRect().top == code.getBoundingClientRect().top"), true);
  EXPECT_EQ(evaluate("log.scrollWidth <= log.clientWidth && log.clientWidth > .9 * innerWidth"),
            true);
  EXPECT_THAT(evaluate("document.body.innerText").get<std::string>(),
              testing::AllOf(HasSubstr("a-cousin"), HasSubstr("7 failing runs"), HasSubstr("new")));

  auto copied = [&](const std::string& id) {
    return evaluate(
        "(async button => { button.click(); while (!/opied|not/.test(button.textContent))"
        " await new Promise(done => setTimeout(done, 10)); return navigator.clipboard."
        "readText(); })(document.querySelector('[data-copy=" +
        id + "]'))");
  };
  EXPECT_EQ(copied("upstream"), detailed().data.upstreamCommand);
  EXPECT_EQ(copied("report"), reports::bugReport(detailed()));

  for (const char* scheme : {"dark", "light"})
    for (const char* page : {"findings/f6/index.html", "index.html"}) {
      browser->send("Emulation.setEmulatedMedia",
                    {{"features", {{{"name", "prefers-color-scheme"}, {"value", scheme}}}}});
      browser->open(file(page));
      EXPECT_GE(evaluate(leastContrast), 4.5) << scheme << ' ' << page;
    }
}

TEST_P(InChromium, ACampaignThatStopsWritingItsPageHasDied) {
  summary.findings.clear();
  summary.state = CampaignState::Running;
  for (auto [ahead, word] : {std::pair{3600, "running"}, {-1, "died"}}) {
    folder.deadline = std::chrono::seconds(std::time(nullptr) + ahead);
    publish();
    browser->open(file("index.html"));
    EXPECT_THAT(evaluate("state.textContent").get<std::string>(), testing::StartsWith(word));
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, InChromium,
                         testing::Values(Browser::Cache::On, Browser::Cache::Off),
                         [](const auto& info) {
                           return info.param == Browser::Cache::On ? "Cached" : "Uncached";
                         });

} // namespace
} // namespace lanediff::test
