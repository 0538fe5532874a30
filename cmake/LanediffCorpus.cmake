# lanediff_add_corpus(folder [NAME prefix] [ARGS argument...])
#
# Makes a CTest test of each .ll file in the folder and below it, named prefix/path. It runs
# `lanediff regress` on that file with the arguments, and is labelled with the prefix, the case's
# backend and its kind. The folder is read whenever CTest starts, so a new case needs no build.
# A case that the arguments do not choose is skipped, and a folder without a case is a failing test.
function(lanediff_add_corpus folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "ARGS")
  get_filename_component(folder "${folder}" ABSOLUTE)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "lanediff_add_corpus: there is no folder ${folder}")
  endif()
  if(NOT arg_NAME)
    get_filename_component(arg_NAME "${folder}" NAME)
  endif()
  string(MD5 key "${arg_NAME}${folder}")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/lanediff-corpus-${key}.cmake")
  file(GENERATE OUTPUT "${script}" CONTENT "
    set(folder [==[${folder}]==])
    set(prefix [==[${arg_NAME}]==])
    set(program [==[$<TARGET_FILE:Lanediff::lanediff>]==])
    set(arguments [==[${arg_ARGS}]==])
    include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/LanediffCorpusTests.cmake]==])")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()
