cmake_minimum_required(VERSION 3.18)
project(pzlsat VERSION 1.0.0 LANGUAGES C DESCRIPTION "A SAT toolchain for logic puzzles")

option(PZLSAT_TESTS "Build the tests, if CUnit is there" ON)
option(PZLSAT_SERVER "Build the web server" ON)
option(PZLSAT_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(PZLSAT_WERROR "Make compiler warnings errors" OFF)
set(PZLSAT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wformat=2 -Wundef $<$<BOOL:${PZLSAT_WERROR}>:-Werror>)
if(PZLSAT_SANITIZE)
  add_compile_options(-fsanitize=${PZLSAT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PZLSAT_SANITIZE})
endif()
if(PZLSAT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET gmp jansson libutf8proc)
# PicoSAT has no pkg-config file, and distributions differ on where its header goes.
find_path(PICOSAT_INCLUDE_DIR picosat.h PATH_SUFFIXES picosat REQUIRED)
find_library(PICOSAT_LIBRARY picosat REQUIRED)

# Every layer, with its inner functions in reach: the commands and the tests link this.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
     base/*.c ir/*.c cnf/*.c frontends/*.c encoder/*.c backends/*.c engine/*.c)
add_library(core OBJECT ${core_sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR} include)
target_include_directories(core SYSTEM PUBLIC ${PICOSAT_INCLUDE_DIR})
target_compile_definitions(core PUBLIC PZLSAT_RELEASE="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC PkgConfig::LIBRARIES ${PICOSAT_LIBRARY} Threads::Threads m)

file(GLOB command_sources CONFIGURE_DEPENDS tools/cli/*.c)
add_executable(command ${command_sources})
set_target_properties(command PROPERTIES OUTPUT_NAME pzlsat)
target_link_libraries(command PRIVATE core)

# Just what a user runs.
add_custom_target(programs DEPENDS command)

if(PZLSAT_SERVER)
  add_subdirectory(tools/server)
  add_dependencies(programs pzlsat-serve)
endif()
if(NOT PZLSAT_SANITIZE)
  include(cmake/Library.cmake)
  include(cmake/Install.cmake)
endif()
if(PZLSAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
