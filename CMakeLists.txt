cmake_minimum_required(VERSION 3.21)
project(
  embattle
  VERSION 1.1.0
  DESCRIPTION "Deployment, hidden forces, objectives and reserves for tabletop wargames"
  LANGUAGES C CXX)

option(EMBATTLE_TESTS "Build the tests" OFF)
option(EMBATTLE_VALIDATE "Check the whole state after every action of a game" ${EMBATTLE_TESTS})
option(EMBATTLE_PYTHON "Build the Python module" OFF)
option(EMBATTLE_STRICT "Treat warnings as errors" OFF)
option(EMBATTLE_UNITY "Compile sources in groups, which builds and runs faster" ON)
option(EMBATTLE_THREADS "Let a study use several threads" ON)
option(EMBATTLE_INSTALL "Install the library, its headers and its packages" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL
   AND NOT CMAKE_BUILD_TYPE
   AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE
      Release
      CACHE STRING "The type of build" FORCE)
endif()

include(cmake/dependencies.cmake)

# Flags for our own targets alone: a host that adds this directory keeps its own.
function(embattle_options target)
  set_target_properties(
    ${target}
    PROPERTIES CXX_STANDARD 17
               CXX_STANDARD_REQUIRED ON
               CXX_EXTENSIONS OFF
               CXX_VISIBILITY_PRESET hidden
               VISIBILITY_INLINES_HIDDEN ON
               POSITION_INDEPENDENT_CODE ON
               UNITY_BUILD ${EMBATTLE_UNITY}
               UNITY_BUILD_BATCH_SIZE 0)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /fp:precise /permissive- /bigobj /constexpr:steps10000000)
  else()
    # Fusing a multiply with an add would round differently from one processor to the next.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    if(EMBATTLE_STRICT OR EMBATTLE_TESTS)
      target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
    endif()
    if(EMBATTLE_STRICT)
      target_compile_options(${target} PRIVATE -Werror)
    endif()
  endif()
endfunction()

include(cmake/sources.cmake)

# The objects stand apart so that the tests can reach what the library does not export.
add_library(embattle_headers INTERFACE)
target_include_directories(embattle_headers INTERFACE include src)
target_include_directories(embattle_headers SYSTEM INTERFACE ${EMBATTLE_JSON_INCLUDE})
if(EMBATTLE_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(embattle_headers INTERFACE Threads::Threads)
else()
  set(CMAKE_THREAD_LIBS_INIT "") # a host may have found them for itself
  set_source_files_properties(src/running/threads.cpp PROPERTIES COMPILE_DEFINITIONS EMBATTLE_NO_THREADS)
endif()

function(embattle_part target)
  add_library(${target} OBJECT ${ARGN})
  embattle_options(${target})
  target_link_libraries(${target} PRIVATE embattle_headers)
  target_compile_definitions(${target} PRIVATE EMB_BUILDING EMBATTLE_VERSION="${PROJECT_VERSION}")
endfunction()

# A study spends its time in many small functions of the kernel. Compiling those as one unit lets
# them be inlined, which link-time optimisation would do too, but not for every host's linker.
embattle_part(embattle_kernel ${kernel_sources})
if(EMBATTLE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Vector loads of points that were just stored one number at a time stall the processor.
  target_compile_options(
    embattle_kernel PRIVATE -fno-tree-vectorize --param=inline-unit-growth=300
                            --param=max-inline-insns-auto=120 --param=large-function-growth=400)
endif()

# The rest go by folders, so that the same headers are not compiled over and over. The solvers of
# odds stay apart, since their speed was measured so.
set(boundary_sources ${other_sources})
list(FILTER boundary_sources INCLUDE REGEX ^src/capi/)
list(REMOVE_ITEM other_sources ${boundary_sources})
embattle_part(embattle_boundary ${boundary_sources})
embattle_part(embattle_others ${other_sources})
set_target_properties(embattle_others PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS other_sources)
  string(REGEX MATCH "^src/([^/]+)" folder ${source})
  if(NOT folder STREQUAL src/odds)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  endif()
endforeach()
if(EMBATTLE_VALIDATE)
  set_source_files_properties(src/game/game.cpp PROPERTIES COMPILE_DEFINITIONS EMBATTLE_VALIDATE)
endif()
set(objects $<TARGET_OBJECTS:embattle_kernel> $<TARGET_OBJECTS:embattle_others> $<TARGET_OBJECTS:embattle_boundary>)

add_library(embattle ${objects})
add_library(embattle::embattle ALIAS embattle)
set_target_properties(
  embattle
  PROPERTIES LINKER_LANGUAGE CXX
             VERSION ${PROJECT_VERSION}
             SOVERSION 1)
target_include_directories(embattle PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(embattle PRIVATE ${CMAKE_THREAD_LIBS_INIT})

# What a C++ link brings in, and a C link does not.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_DUPLICATES cxx_runtime)

if(NOT BUILD_SHARED_LIBS)
  target_compile_definitions(embattle_headers INTERFACE EMB_STATIC)
  target_compile_definitions(embattle INTERFACE EMB_STATIC)
  target_link_libraries(embattle INTERFACE ${cxx_runtime})
elseif(MINGW)
  target_link_options(embattle PRIVATE -static) # so that the DLL needs no others beside it
  # .NET and JNA look for embattle.dll. What was linked with 1.0 loads libembattle.dll, so copy it there.
  set_target_properties(embattle PROPERTIES PREFIX "")
  set(first_dll $<TARGET_FILE_DIR:embattle>/lib$<TARGET_FILE_NAME:embattle>)
  add_custom_command(TARGET embattle POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:embattle> ${first_dll} VERBATIM)
elseif(APPLE)
  target_link_options(embattle PRIVATE "LINKER:-exported_symbol,_emb_*")
elseif(NOT WIN32)
  target_link_options(embattle PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/capi/exports.map")
endif()

if(EMBATTLE_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(EMBATTLE_INSTALL)
  include(cmake/install.cmake)
endif()
if(EMBATTLE_TESTS)
  # libabigail reads the types of the exported functions from their debugging information.
  target_compile_options(embattle_boundary PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g>)
  add_library(embattle_objects INTERFACE)
  target_sources(embattle_objects INTERFACE ${objects})
  target_link_libraries(embattle_objects INTERFACE embattle_headers)
  enable_testing()
  add_subdirectory(tests)
endif()
