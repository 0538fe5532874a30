# find_package(Lanediff) gives the program as Lanediff::lanediff, and lanediff_add_corpus().
include("${CMAKE_CURRENT_LIST_DIR}/LanediffTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/LanediffCorpus.cmake")
