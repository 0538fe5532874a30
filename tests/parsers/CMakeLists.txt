# libFuzzer on our own parsers, under ASan and UBSan. Only their sources are compiled again with
# instrumentation; these objects take the place of the libraries'.

set(root ${PROJECT_SOURCE_DIR})
file(GLOB ptx_syntax CONFIGURE_DEPENDS ${root}/executors/ptx/syntax/*.cpp)
add_library(instrumented_parsers OBJECT
  ${root}/formats/code_file.cpp ${root}/formats/finding_json.cpp ${root}/formats/header_reader.cpp
  ${root}/formats/located_json.cpp ${root}/formats/record.cpp
  ${ptx_syntax} ${root}/executors/ptx/qualifiers.cpp
  ${root}/executors/amdgpu/code_object.cpp
  ${root}/formats/summary_json.cpp ${root}/reports/index_page.cpp ${root}/reports/finding_page.cpp
  ${root}/reports/markdown.cpp ${root}/reports/markup.cpp)
set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all)
target_compile_options(instrumented_parsers PRIVATE ${sanitizers} -fsanitize=fuzzer-no-link)
target_link_libraries(instrumented_parsers PRIVATE lanediff_base)
target_precompile_headers(instrumented_parsers PRIVATE ${root}/cmake/pch.h)
# clang-tidy sees these files once already.
set_target_properties(instrumented_parsers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(fuzz_parsers fuzz_parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE
  instrumented_parsers lanediff_executors lanediff_findings GTest::gmock)
target_link_options(fuzz_parsers PRIVATE ${sanitizers} -fsanitize=fuzzer)
target_precompile_headers(fuzz_parsers REUSE_FROM lanediff_test_pch)

foreach(parser header ptx code-object summary finding)
  add_test(NAME parsers/${parser} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${parser} -runs=1000 -seed=1)
  set_tests_properties(parsers/${parser} PROPERTIES
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};LLVM=${LLVM_TOOLS_BINARY_DIR}")
endforeach()
