# Makes a file's bytes part of a library, so that lanediff stays one file.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${FILE} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escapes ${digits})
  file(WRITE ${SOURCE} "#include <string_view>\nusing namespace std::literals;\n"
    "namespace ${NAMESPACE} { std::string_view ${NAME}() { return \"${escapes}\"sv; } }\n")
  return()
endif()

# Defines `std::string_view namespace::name()`.
function(lanediff_embed target namespace name file)
  set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFILE=${file} -DSOURCE=${source} -DNAMESPACE=${namespace}
            -DNAME=${name} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
