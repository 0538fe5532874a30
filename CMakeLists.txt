cmake_minimum_required(VERSION 3.25)
project(lanediff VERSION 0.1.0 LANGUAGES C CXX)

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)

# The layers. Each folder may include, and links, only the folders named after USES.
lanediff_library(kernel)
lanediff_library(process)
lanediff_library(compilers USES kernel process LINKS lldELF lldCommon)
lanediff_library(executors/emulation USES kernel)
lanediff_library(executors/ptx USES kernel executors/emulation)
lanediff_library(executors/amdgpu USES kernel executors/emulation)
lanediff_library(executors/gpu USES kernel LINKS ${CMAKE_DL_LIBS})
lanediff_library(executors/cuda USES kernel executors/gpu)
lanediff_library(executors/hip USES kernel executors/gpu)
lanediff_library(executors FLAT USES kernel process executors/ptx executors/amdgpu executors/gpu
                                     executors/cuda executors/hip)
lanediff_library(oracles/reference USES kernel)
lanediff_library(oracles/orderings USES kernel executors/amdgpu executors/emulation)
lanediff_library(oracles FLAT USES kernel process compilers executors oracles/reference
                                   oracles/orderings)
lanediff_library(generators USES kernel oracles/reference)
lanediff_library(triage USES kernel oracles)
lanediff_library(harness USES kernel process compilers generators oracles)
lanediff_library(reports USES kernel)
lanediff_library(campaign USES kernel process generators oracles triage reports
                          LINKS ${LANEDIFF_LIBFUZZER})

lanediff_sources(sources ${PROJECT_SOURCE_DIR}/cli FALSE)
add_executable(lanediff ${sources})
target_link_libraries(lanediff PRIVATE lanediff_campaign lanediff_harness)
target_precompile_headers(lanediff REUSE_FROM lanediff_pch)
add_executable(Lanediff::lanediff ALIAS lanediff)
include(cmake/LanediffCorpus.cmake)
include(cmake/Install.cmake)
include(cmake/Portable.cmake)

add_library(tidy_scope MODULE EXCLUDE_FROM_ALL cmake/tidy_scope.cpp)
target_link_libraries(tidy_scope PRIVATE lanediff_base)

if(BUILD_TESTING)
  add_subdirectory(tests)
  add_subdirectory(bench)
  lanediff_add_corpus(corpus)
endif()
