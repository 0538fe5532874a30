// Exported programs, built against the vendors' headers and run on the stand-in drivers.
#include "tests/cli/stand_in.h"

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

struct Vendor {
  std::string name, target, headers;
};
void PrintTo(const Vendor& vendor, std::ostream* out) { *out << vendor.name; }

class Export : public StandIn, public testing::WithParamInterface<Vendor> {
protected:
  void SetUp() override {
    if (!llvm::sys::fs::is_directory(GetParam().headers))
      GTEST_SKIP() << "the headers of " << GetParam().name << " are not installed";
    plugIn();
  }

  void build(const std::string& source) {
    const char* driver = LANEDIFF_BINARY_DIR "/tests/stand-ins/libcuda.so.1";
    Finished built = box.run({LANEDIFF_CXX, "-std=c++11", "-Wall", "-Wextra", "-Werror", source,
                              "-idirafter", GetParam().headers, driver,
                              "-Wl,--allow-shlib-undefined", "-o", box.path("repro")});
    ASSERT_EQ(built.status, 0) << built.err;
  }

  void exportAndBuild(const std::string& path, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"export", path, "--as", GetParam().name, "--no-ptxas", "-o",
                                 box.path("repro.cpp")});
    Finished run = box.lanediff(flags);
    ASSERT_EQ(run.status, 0) << run.err;
    build(box.path("repro.cpp"));
  }

  std::string wrongCase() const {
    return GetParam().name == "cuda" ? knownWrongCode
                                     : LANEDIFF_SOURCE_DIR "/corpus/amdgpu/abdu-as-abs.ll";
  }
  Finished repro() { return box.run({box.path("repro")}); }
};

TEST_P(Export, SaysRightWrongOrThatItCannotRun) {
  exportAndBuild(file, {"--target", GetParam().target});
  Finished run = repro();
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("card: Stand-in"), HasSubstr("right %out[0]: expected 0x")));
  EXPECT_EQ(box.run({box.path("repro"), box.path("absent")}).status, 2);
  EXPECT_EQ(box.run({box.path("repro"), box.write("junk", std::string(64, 'x'))}).status, 2);

  for (auto [effect, says] : {std::pair<Json, const char*>("corrupt", "WRONG %out[0]: expected"),
                              {"overrun", "a write outside %out"},
                              {"abort", "the driver aborted"},
                              {700, "(700)"}}) {
    plugIn({{"fault", {{"call", "synchronize"}, {"effect", effect}}}});
    run = repro();
    EXPECT_EQ(run.status, 1) << says;
    EXPECT_THAT(run.out, HasSubstr(says));
  }
  plugIn({{GetParam().name, nullptr}});
  EXPECT_EQ(repro().status, 2);
}

TEST_P(Export, EachFindingOfWrongCodeHasOne) {
  box.lanediff({"triage", wrongCase(), "--out", box.path("out"), "--no-ptxas"});
  std::string id = box.readJson("out/summary.json")["findings"].at(0)["id"];
  build(box.path("out/findings/" + id + "/repro.cpp"));
  Finished run = repro();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, ContainsRegex("WRONG %.*: expected 0x[0-9a-f]+.*, actual 0x[0-9a-f]+"));
}

TEST_P(Export, SetsTheStack) {
  exportAndBuild(box.write("deep.ll", deepCalls), {"--target", GetParam().target, "--opt", "0"});
  EXPECT_EQ(repro().status, 0);
}

class CudaExport : public Export {};

TEST_P(CudaExport, TriesAFixThatIsNamedOnItsCommandLine) {
  std::string llvm =
      wrappedLlvm(box, "real | tee '" + box.path("fixed.ptx") + "' | sed s/xor.b32/and.b32/");
  exportAndBuild(file, {"--target", "sm_90", "--opt", "2", "--llvm", llvm});
  EXPECT_EQ(repro().status, 1);
  EXPECT_EQ(box.run({box.path("repro"), box.path("fixed.ptx")}).status, 0);
}

TEST_P(CudaExport, LaunchesClusters) {
  exportAndBuild(box.write("cluster.ll", clustered), {"--target", "sm_90"});
  EXPECT_EQ(repro().status, 0);
}

const Vendor cuda{"cuda", "sm_90", LANEDIFF_CUDA_INCLUDE},
    hip{"hip", "gfx942", LANEDIFF_HIP_INCLUDE};
INSTANTIATE_TEST_SUITE_P(Vendors, Export, testing::Values(cuda, hip));
INSTANTIATE_TEST_SUITE_P(Vendors, CudaExport, testing::Values(cuda));

TEST_F(StandIn, ExportRefusesWhatMakesNoProgram) {
  auto refusal = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "export");
    Finished run = box.lanediff(words);
    EXPECT_EQ(run.status, 2);
    return run.err;
  };
  std::string out = box.path("repro.cpp");
  EXPECT_THAT(refusal({file, "--as", "cuda", "--target", "gfx942", "-o", out}),
              HasSubstr("cannot run gfx942"));
  EXPECT_THAT(refusal({file, "--as", "metal", "-o", out}), HasSubstr("not lit, cuda or hip"));
  EXPECT_THAT(refusal({file, "--as", "cuda", "-o", file}), HasSubstr("replace the input"));
  EXPECT_THAT(refusal({file, "--as", "cuda", "-o", out, "--llvm", wrappedLlvm(box, "kill -6 $$")}),
              HasSubstr("no code to run"));
}

} // namespace
} // namespace lanediff::test
