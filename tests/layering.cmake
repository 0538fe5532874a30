# Fails if a file of the folder includes a header from a folder that it may not use.
# Takes ROOT, FOLDER, FLAT and USES (separated by commas).
cmake_minimum_required(VERSION 3.25)

if(FLAT)
  file(GLOB files ${ROOT}/${FOLDER}/*.cpp ${ROOT}/${FOLDER}/*.h)
  set(own "${FOLDER}/[^/]+\"")
else()
  file(GLOB_RECURSE files ${ROOT}/${FOLDER}/*.cpp ${ROOT}/${FOLDER}/*.h)
  set(own "${FOLDER}/")
endif()
string(REPLACE "," "/;" allowed "${USES}/;${own}")
list(JOIN allowed "|" allowed)

foreach(file IN LISTS files)
  file(STRINGS ${file} includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "\"(${allowed})")
  if(includes)
    message(SEND_ERROR "${file} may not have ${includes}")
  endif()
endforeach()
