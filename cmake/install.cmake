# The library, its headers, the bundled scenarios as JSON, and a CMake package.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/embattle)

install(TARGETS embattle EXPORT embattle)
install(DIRECTORY include/embattle TYPE INCLUDE)
install(
  DIRECTORY bindings/python/embattle/scenarios
  DESTINATION ${CMAKE_INSTALL_DATADIR}/embattle
  FILES_MATCHING
  PATTERN "*.json")
install(
  EXPORT embattle
  NAMESPACE embattle::
  FILE embattle-config.cmake
  DESTINATION ${package_folder})
write_basic_package_version_file(embattle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/embattle-config-version.cmake DESTINATION ${package_folder})
