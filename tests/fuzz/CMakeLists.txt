# With EMBATTLE_FUZZ each target is a libFuzzer program. Otherwise it replays the inputs that once
# broke it, and the seeds that CMake can find.
option(EMBATTLE_FUZZ "Link the fuzz targets with libFuzzer" OFF)

add_library(fuzz_driver OBJECT $<IF:$<BOOL:${EMBATTLE_FUZZ}>,mutator.cpp,replay.cpp>)
embattle_options(fuzz_driver)
target_link_libraries(fuzz_driver PRIVATE embattle)

file(GLOB scenario_seeds ${scenarios}/*.json ${every_step})
file(GLOB save_seeds ../saves/*.save.json)

foreach(reader IN ITEMS scenario roads action save)
  add_executable(fuzz_${reader} ${reader}.cpp)
  embattle_options(fuzz_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_driver embattle)
  target_compile_definitions(fuzz_${reader} PRIVATE SCENARIOS="${scenarios}" EVERY_STEP="${every_step}")
  if(EMBATTLE_FUZZ)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  else()
    file(GLOB kept CONFIGURE_DEPENDS kept/${reader}-*)
    add_test(NAME "The ${reader} reader survives its kept inputs" COMMAND fuzz_${reader} ${kept} ${${reader}_seeds})
  endif()
endforeach()
