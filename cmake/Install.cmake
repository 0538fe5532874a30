# `cmake --install`, and CPack's .deb and tarball.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/Lanediff)
set(data_dir ${CMAKE_INSTALL_DATADIR}/lanediff)

# It goes on using the LLVM that it was built with, wherever that is.
set_target_properties(lanediff PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS lanediff EXPORT LanediffTargets)
install(DIRECTORY corpus examples DESTINATION ${data_dir} USE_SOURCE_PERMISSIONS)
install(PROGRAMS scripts/gpu-acceptance DESTINATION ${data_dir}/scripts)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE README.md TYPE DOC OPTIONAL)

install(EXPORT LanediffTargets NAMESPACE Lanediff:: DESTINATION ${package_dir})
write_basic_package_version_file(LanediffConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/LanediffConfig.cmake cmake/LanediffCorpus.cmake cmake/LanediffCorpusTests.cmake
              ${PROJECT_BINARY_DIR}/LanediffConfigVersion.cmake DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Differential fuzzer for LLVM's GPU backends")
set(CPACK_PACKAGE_CONTACT "The lanediff project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "It runs generated kernels through NVPTX and AMDGPU, on GPUs or on its own\nemulators, and compares the results with a reference interpreter's.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps misses it when it finds the library through a link that a -dev package owns.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_SUGGESTS llvm-${LLVM_VERSION_MAJOR})
include(CPack)
