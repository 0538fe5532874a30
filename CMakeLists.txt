cmake_minimum_required(VERSION 3.25)
project(lanediff VERSION 0.1.0 LANGUAGES C CXX)

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)

# The layers. Each folder may include, and links, only the folders named after USES.
lanediff_library(core)
lanediff_library(formats USES core)
lanediff_library(process FLAT USES core)
include(cmake/Preload.cmake)
lanediff_library(reports/text USES core)
lanediff_library(executors/emulation USES core)
lanediff_library(executors/ptx USES core executors/emulation)
lanediff_library(inline_asm USES core reports/text executors/emulation executors/ptx)
lanediff_library(compilers USES core formats process inline_asm LINKS lldELF lldCommon)
lanediff_library(executors/amdgpu USES core executors/emulation)
lanediff_library(executors/gpu USES core formats process reports/text LINKS ${CMAKE_DL_LIBS})
lanediff_library(executors/cuda USES core executors/gpu)
lanediff_library(executors/hip USES core executors/gpu)
lanediff_library(executors FLAT USES core formats process executors/emulation executors/ptx
                                     executors/amdgpu executors/gpu executors/cuda executors/hip)
lanediff_library(oracles/reference USES core inline_asm)
lanediff_library(oracles/orderings USES core executors/emulation executors/ptx executors/amdgpu)
lanediff_library(oracles FLAT USES core oracles/reference)
lanediff_library(generators USES core formats compilers oracles/reference)
lanediff_library(judge FLAT USES core formats process reports/text compilers executors oracles
                                 oracles/orderings)
lanediff_library(judge/shim USES core reports/text generators judge)
lanediff_library(judge/launches USES core generators judge)
lanediff_library(judge/probes USES core formats compilers executors executors/emulation
                                   executors/gpu executors/ptx executors/amdgpu judge)
lanediff_library(triage USES core formats compilers executors oracles judge)
lanediff_library(reports FLAT USES core formats process reports/text compilers executors oracles triage)
lanediff_library(findings USES core formats triage reports)
lanediff_library(campaign USES core formats process reports/text executors generators judge triage
                               findings LINKS ${LANEDIFF_LIBFUZZER})

lanediff_sources(sources ${PROJECT_SOURCE_DIR}/cli FALSE)
add_executable(lanediff ${sources})
target_link_libraries(lanediff PRIVATE lanediff_campaign lanediff_judge_shim lanediff_judge_probes
                                       lanediff_judge_launches)
target_precompile_headers(lanediff REUSE_FROM lanediff_pch)
add_executable(Lanediff::lanediff ALIAS lanediff)
include(cmake/LanediffCorpus.cmake)
include(cmake/Install.cmake)
include(cmake/Portable.cmake)

add_library(tidy_scope MODULE EXCLUDE_FROM_ALL cmake/tidy_scope.cpp cmake/tidy_order.cpp)
target_link_libraries(tidy_scope PRIVATE lanediff_base)

if(BUILD_TESTING)
  add_subdirectory(tests)
  add_subdirectory(bench)
  lanediff_add_corpus(corpus)
endif()
