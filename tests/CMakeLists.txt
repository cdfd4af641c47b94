find_package(Catch2 REQUIRED)
if(NOT MSVC)
  add_compile_options(-O0) # the tests spend their time in the library, and compile much faster so
endif()

# Tests of what lies under the C ABI link the objects; tests of the ABI link the library itself.
add_library(catch_main OBJECT core/main.cpp)
embattle_options(catch_main)
target_include_directories(catch_main PUBLIC core)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_compile_definitions(catch_main PUBLIC EMBATTLE_CATCH_3)
endif()
target_link_libraries(catch_main PUBLIC Catch2::Catch2)

set(scenarios ${PROJECT_SOURCE_DIR}/bindings/python/embattle/scenarios)

function(embattle_tests folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  embattle_options(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE catch_main ${library})
  target_compile_definitions(${folder}_tests PRIVATE SCENARIOS="${scenarios}")
  catch_discover_tests(${folder}_tests)
endfunction()

include(Catch)
embattle_tests(core embattle_objects)
embattle_tests(abi embattle)

function(embattle_c_program name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_link_libraries(${name} PRIVATE embattle::embattle)
  if(EMBATTLE_STRICT AND NOT MSVC)
    target_compile_options(${name} PRIVATE -Wall -Wextra -pedantic-errors -Werror)
  endif()
endfunction()

embattle_c_program(crossroads ${PROJECT_SOURCE_DIR}/docs/examples/crossroads.c)
add_test(NAME "The C example plays crossroads" COMMAND crossroads ${scenarios}/crossroads.json ${scenarios}/portville.json)
set_tests_properties(
  "The C example plays crossroads"
  PROPERTIES PASS_REGULAR_EXPRESSION "Objective 5.*takes objective.*Twithtown +0.2278 0.5000 0.6785 0.7933")

# The Python tests compare this program's events with their own.
embattle_c_program(print_events abi/print_events.c)
embattle_c_program(time_checks bench/time_checks.c)
