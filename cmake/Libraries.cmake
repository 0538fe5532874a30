# One library per source folder, all sharing one precompiled header.

# Declares a target that exists only to build the given precompiled headers.
function(lanediff_precompile name)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE lanediff_base)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

lanediff_precompile(lanediff_pch ${PROJECT_SOURCE_DIR}/cmake/pch.h)

# Sets `out` to the sources of a folder. A FLAT folder leaves its subfolders to other targets.
function(lanediff_sources out folder flat)
  if(flat)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  else()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  endif()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# lanediff_library(folder [FLAT] [USES folder...] [LINKS library...])
# executors/ptx becomes the target lanediff_executors_ptx.
function(lanediff_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FLAT" "" "USES;LINKS")
  string(REPLACE "/" "_" name lanediff_${folder})
  lanediff_sources(sources ${PROJECT_SOURCE_DIR}/${folder} ${arg_FLAT})
  add_library(${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/lanediff_pch.cpp)
  list(TRANSFORM arg_USES REPLACE "/" "_" OUTPUT_VARIABLE used)
  list(TRANSFORM used PREPEND lanediff_)
  target_link_libraries(${name} PUBLIC lanediff_base ${used} PRIVATE ${arg_LINKS})
  target_precompile_headers(${name} REUSE_FROM lanediff_pch)
  set_target_properties(${name} PROPERTIES LANEDIFF_FLAT ${arg_FLAT} LANEDIFF_USES "${arg_USES}")
  set_property(GLOBAL APPEND PROPERTY LANEDIFF_FOLDERS ${folder})
endfunction()
