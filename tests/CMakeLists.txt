# One GoogleTest program per source folder, from the folder of the same name here.

find_package(GTest REQUIRED)
include(GoogleTest)

set(LANEDIFF_OUTSIDE_INPUTS "" CACHE PATH "A folder of other people's IR to run as well")

# Test code is compiled far more often than it is waited for.
add_compile_options(-O0)
add_compile_definitions(
  LANEDIFF_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LANEDIFF_BINARY_DIR="${PROJECT_BINARY_DIR}"
  LANEDIFF_LLVM_BINDIR="${LLVM_TOOLS_BINARY_DIR}"
  LANEDIFF_OUTSIDE_INPUTS="${LANEDIFF_OUTSIDE_INPUTS}")
lanediff_precompile(lanediff_test_pch ${PROJECT_SOURCE_DIR}/cmake/pch.h <gmock/gmock.h>)
target_link_libraries(lanediff_test_pch PRIVATE GTest::gmock)

lanediff_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/support FALSE)
add_library(lanediff_test_support STATIC ${sources} ${PROJECT_BINARY_DIR}/lanediff_pch.cpp)
target_link_libraries(lanediff_test_support PUBLIC lanediff_kernel GTest::gmock)
target_precompile_headers(lanediff_test_support REUSE_FROM lanediff_test_pch)

# What a folder's tests need besides the folder itself.
set(also_executors_ptx lanediff_compilers)
set(also_executors_amdgpu lanediff_compilers)
set(also_generators lanediff_oracles)

function(lanediff_tests folder flat)
  string(REPLACE "/" "_" name ${folder})
  lanediff_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${flat})
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE
    ${ARGN} ${also_${name}} lanediff_test_support GTest::gmock_main)
  target_precompile_headers(test_${name} REUSE_FROM lanediff_test_pch)
  gtest_discover_tests(test_${name} TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

get_property(folders GLOBAL PROPERTY LANEDIFF_FOLDERS)
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" library lanediff_${folder})
  get_target_property(flat ${library} LANEDIFF_FLAT)
  get_target_property(uses ${library} LANEDIFF_USES)
  lanediff_tests(${folder} ${flat} ${library})
  list(JOIN uses "," uses)
  add_test(NAME ${folder}/Layering
           COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDER=${folder} -DFLAT=${flat}
                   -DUSES=${uses} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
endforeach()

# These run the program itself.
lanediff_tests(cli FALSE)
add_dependencies(test_cli lanediff)
