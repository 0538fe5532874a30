# The library that keeps a tool resident. Its bytes become part of lanediff_process, so that
# lanediff stays one file.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${LIBRARY} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escapes ${digits})
  file(WRITE ${SOURCE} "#include <string_view>\nusing namespace std::literals;\n"
    "namespace lanediff::process { std::string_view preloadLibrary() { return \"${escapes}\"sv; } }\n")
  return()
endif()

lanediff_sources(sources ${PROJECT_SOURCE_DIR}/process/preload FALSE)
add_library(lanediff_preload MODULE ${sources})
# It goes into other people's programs, which may have any C++ library, and no sanitizer's.
target_compile_options(lanediff_preload PRIVATE
  $<TARGET_PROPERTY:lanediff_base,INTERFACE_COMPILE_OPTIONS>
  -fno-exceptions -fno-sanitize=all -fvisibility=hidden)
target_include_directories(lanediff_preload PRIVATE ${PROJECT_SOURCE_DIR})
target_link_options(lanediff_preload PRIVATE
  -fuse-ld=lld -nostdlib++ -fno-sanitize=all -s LINKER:--as-needed,-z,now,-z,defs)

set(embedded ${PROJECT_BINARY_DIR}/preload_library.cpp)
add_custom_command(OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:lanediff_preload> -DSOURCE=${embedded}
          -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS lanediff_preload ${CMAKE_CURRENT_LIST_FILE} VERBATIM)
target_sources(lanediff_process PRIVATE ${embedded})
