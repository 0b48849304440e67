# Each C file in a folder named for a layer is a CUnit suite, and each script in cli/ a test.

pkg_check_modules(CUNIT IMPORTED_TARGET cunit)
if(NOT CUNIT_FOUND)
  message(STATUS "CUnit is missing, so the tests will not be built")
  return()
endif()

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     support/*.c base/*.c ir/*.c cnf/*.c frontends/*.c presolve/*.c encoder/*.c backends/*.c engine/*.c)
add_executable(unit-tests ${unit_sources})
target_link_libraries(unit-tests PRIVATE core PkgConfig::CUNIT)
target_compile_definitions(unit-tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
foreach(file IN LISTS unit_sources)
  if(file MATCHES "^(.*)_test\\.c$")
    add_test(NAME ${CMAKE_MATCH_1} COMMAND unit-tests ${file})
    set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS unit)
  endif()
endforeach()

# A program of its own, since the linker sends all its allocations through the test.
add_executable(fault-tests faults/allocation_test.c support/test.c)
target_link_libraries(fault-tests PRIVATE core PkgConfig::CUNIT)
target_compile_definitions(fault-tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_options(fault-tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
add_test(NAME faults/allocation COMMAND fault-tests)
set_tests_properties(faults/allocation PROPERTIES LABELS unit)

file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli/${name} COMMAND bash ${script})
  set_tests_properties(cli/${name} PROPERTIES
                       LABELS cli SKIP_RETURN_CODE 77 ENVIRONMENT PZLSAT_BUILD=${PROJECT_BINARY_DIR})
endforeach()

if(PZLSAT_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
  foreach(file IN LISTS fuzzers)
    get_filename_component(name ${file} NAME_WE)
    add_executable(fuzz-${name} ${file})
    target_link_libraries(fuzz-${name} PRIVATE core)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
