# The target `portable`: lanediff-portable.tar.xz, for machines without LLVM. It holds the same
# objects as lanediff, linked with LLVM, lld and the C++ library so that only glibc is needed.

# lld would bring in every target and Polly. It asks for them by these names.
set(absent_targets ${LLVM_TARGETS_TO_BUILD})
list(REMOVE_ITEM absent_targets NVPTX AMDGPU)
set(stubs "extern \"C\" {\n")
foreach(target IN LISTS absent_targets)
  foreach(part TargetInfo Target TargetMC AsmPrinter AsmParser)
    string(APPEND stubs "void LLVMInitialize${target}${part}() {}\n")
  endforeach()
endforeach()
# libstdc++'s random_device would raise the glibc needed from 2.35 to 2.36.
string(APPEND stubs "int getentropy(void*, unsigned long);\n"
  "unsigned arc4random() { unsigned bits = 0; getentropy(&bits, sizeof bits); return bits; }\n")
string(APPEND stubs "}\nvoid getPollyPluginInfo() { __builtin_trap(); }\n")
file(CONFIGURE OUTPUT portable_stubs.cpp CONTENT "${stubs}")

set(staging ${PROJECT_BINARY_DIR}/lanediff-portable)
add_executable(lanediff_portable EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:lanediff> ${PROJECT_BINARY_DIR}/portable_stubs.cpp)
set_target_properties(lanediff_portable PROPERTIES
  OUTPUT_NAME lanediff RUNTIME_OUTPUT_DIRECTORY ${staging}/bin SKIP_BUILD_RPATH ON)
add_dependencies(lanediff_portable lanediff)

# Archives go by file name, because their targets bring the shared LLVM along. The linker takes
# from them only what is needed.
get_property(folders GLOBAL PROPERTY LANEDIFF_FOLDERS)
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" library lanediff_${folder})
  target_link_libraries(lanediff_portable PRIVATE $<TARGET_FILE:${library}>)
endforeach()
file(GLOB llvm_archives ${LLVM_LIBRARY_DIR}/libLLVM*.a)
list(FILTER llvm_archives EXCLUDE REGEX "TableGen|Exegesis")
target_link_libraries(lanediff_portable PRIVATE
  $<TARGET_FILE:lldELF> $<TARGET_FILE:lldCommon> ${llvm_archives} ${LANEDIFF_LIBFUZZER}
  -l:libz.a -l:libzstd.a)
target_link_options(lanediff_portable PRIVATE
  -fuse-ld=lld -static-libstdc++ -static-libgcc -s LINKER:--gc-sections)

add_custom_target(portable
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${staging}/corpus
  COMMAND ${CMAKE_COMMAND} -E copy_directory corpus ${staging}/corpus
  COMMAND ${CMAKE_COMMAND} -E copy scripts/gpu-acceptance ${staging}/scripts/gpu-acceptance
  COMMAND ${CMAKE_COMMAND} -E copy LICENSE ${staging}
  COMMAND tar -C ${PROJECT_BINARY_DIR} -I "xz -3" -cf ${staging}.tar.xz lanediff-portable
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS lanediff_portable VERBATIM)
