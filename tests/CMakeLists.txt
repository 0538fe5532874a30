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
target_link_libraries(lanediff_test_support PUBLIC lanediff_formats lanediff_reports_text GTest::gmock)
target_precompile_headers(lanediff_test_support REUSE_FROM lanediff_test_pch)

# What a folder's tests need besides the folder itself.
set(also_compilers lanediff_executors_ptx)
set(also_executors lanediff_compilers)
set(also_executors_ptx lanediff_compilers lanediff_generators)
set(also_executors_amdgpu lanediff_compilers lanediff_generators)
set(also_generators lanediff_judge)
set(also_judge lanediff_generators)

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
lanediff_tests(cli FALSE lanediff_compilers)
add_dependencies(test_cli lanediff)

# One library stands in for both drivers. The emulators are compiled for executables, so their
# symbols must bind inside it, and they and core/ can have no thread_local variable.
lanediff_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/stand_ins FALSE)
add_library(stand_in_driver MODULE ${sources})
target_link_libraries(stand_in_driver PRIVATE lanediff_executors GTest::gmock)
target_link_options(stand_in_driver PRIVATE LINKER:-Bsymbolic)
set_target_properties(stand_in_driver PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY stand-ins OUTPUT_NAME cuda SUFFIX .so.1 POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(stand_in_driver REUSE_FROM lanediff_test_pch)
add_custom_command(TARGET stand_in_driver POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink libcuda.so.1 stand-ins/libamdhip64.so.7)
add_dependencies(test_cli stand_in_driver)
add_dependencies(test_executors stand_in_driver)

# The vendors' headers and libraries, which some tests look at if they are there.
find_path(LANEDIFF_CUDA_INCLUDE cuda.h HINTS ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES include)
find_path(LANEDIFF_HIP_INCLUDE hip/hip_runtime_api.h HINTS /opt/rocm PATH_SUFFIXES include)
foreach(folder IN ITEMS ${LANEDIFF_CUDA_INCLUDE} ${LANEDIFF_HIP_INCLUDE})
  if(folder)
    target_include_directories(test_executors SYSTEM PRIVATE ${folder})
    target_include_directories(test_judge SYSTEM PRIVATE ${folder})
  endif()
endforeach()
set_property(SOURCE cli/export_test.cpp PROPERTY COMPILE_DEFINITIONS
  LANEDIFF_CXX="${CMAKE_CXX_COMPILER}"
  LANEDIFF_CUDA_INCLUDE="${LANEDIFF_CUDA_INCLUDE}" LANEDIFF_HIP_INCLUDE="${LANEDIFF_HIP_INCLUDE}")

set_source_files_properties(compilers/edges_test.cpp PROPERTIES
  COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters)
target_link_libraries(test_compilers PRIVATE ${LANEDIFF_LIBFUZZER})

add_test(NAME packaging/Installed
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed ${PROJECT_BINARY_DIR})
add_test(NAME packaging/Nightly COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/nightly
                                        $<TARGET_FILE:lanediff> ${LLVM_TOOLS_BINARY_DIR})

add_subdirectory(parsers)
