# Benchmarks print figures and judge nothing. speed.cpp becomes bench_speed.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE lanediff_campaign)
  target_precompile_headers(bench_${name} REUSE_FROM lanediff_pch)
  target_compile_definitions(bench_${name} PRIVATE
    LANEDIFF_BINARY="$<TARGET_FILE:lanediff>" LANEDIFF_LLVM_BINDIR="${LLVM_TOOLS_BINARY_DIR}")
  add_dependencies(bench_${name} lanediff)
endforeach()
target_compile_definitions(bench_card PRIVATE LANEDIFF_STAND_INS="${PROJECT_BINARY_DIR}/tests/stand-ins")
add_dependencies(bench_card stand_in_driver)
