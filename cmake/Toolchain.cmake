# Compiler flags and dependencies, gathered in the interface target lanediff_base.

# Guided fuzzing links the libFuzzer that comes with clang, and some of the flags below are clang's.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "lanediff is built with clang: run `cmake --preset default`.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(LLD REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/lld)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)

execute_process(COMMAND ${CMAKE_CXX_COMPILER} --print-resource-dir
                OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
find_library(LANEDIFF_LIBFUZZER REQUIRED
  NAMES clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer_no_main
  HINTS ${resources}/lib/linux ${resources}/lib/${LLVM_HOST_TRIPLE})

find_program(LANEDIFF_CCACHE ccache)
if(LANEDIFF_CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${LANEDIFF_CCACHE})
endif()

add_library(lanediff_base INTERFACE)
target_include_directories(lanediff_base INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(lanediff_base SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_definitions(lanediff_base INTERFACE LANEDIFF_VERSION="${PROJECT_VERSION}")
# Initialisers leave out the fields that keep their defaults. Contraction would change
# the results of the float arithmetic that we model.
target_compile_options(lanediff_base INTERFACE
  -Wall -Wextra -Werror -Wno-missing-field-initializers -ffp-contract=off
  "SHELL:-Xclang -fno-pch-timestamp")
target_link_options(lanediff_base INTERFACE -fuse-ld=lld)
target_link_libraries(lanediff_base INTERFACE LLVM nlohmann_json::nlohmann_json)
