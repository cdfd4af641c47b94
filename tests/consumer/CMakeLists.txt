# A host's project, which the tests copy out of the tree.
cmake_minimum_required(VERSION 3.21)

if(EMBATTLE_SOURCE)
  project(consumer C CXX)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_subdirectory(${EMBATTLE_SOURCE} embattle)
else()
  project(consumer C)
  find_package(embattle 1.0 REQUIRED)
endif()

add_executable(signature signature.c)
target_link_libraries(signature PRIVATE embattle::embattle)
