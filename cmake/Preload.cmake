# The library that keeps a tool resident. Its bytes become part of lanediff_process, so that
# lanediff stays one file.

lanediff_sources(sources ${PROJECT_SOURCE_DIR}/process/preload FALSE)
add_library(lanediff_preload MODULE ${sources})
# It goes into other people's programs, which may have any C++ library, and no sanitizer's.
target_compile_options(lanediff_preload PRIVATE
  $<TARGET_PROPERTY:lanediff_base,INTERFACE_COMPILE_OPTIONS>
  -fno-exceptions -fno-sanitize=all -fvisibility=hidden)
target_include_directories(lanediff_preload PRIVATE ${PROJECT_SOURCE_DIR})
target_link_options(lanediff_preload PRIVATE
  -fuse-ld=lld -nostdlib++ -fno-sanitize=all -s LINKER:--as-needed,-z,now,-z,defs)

lanediff_embed(lanediff_process lanediff::process preloadLibrary $<TARGET_FILE:lanediff_preload>)
