# embattle._core sees only the public headers, so Python gets what every other host gets.

find_package(pybind11 CONFIG REQUIRED)

file(GLOB module_sources CONFIGURE_DEPENDS core/*.cpp)
pybind11_add_module(_core MODULE NO_EXTRAS ${module_sources})
embattle_options(_core)
target_link_libraries(_core PRIVATE embattle)

if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION embattle)
else()
  # In a checkout it goes beside the package's sources, so that they run where they are.
  set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/embattle)
endif()
