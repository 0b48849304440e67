# What the system and its tools offer beyond POSIX. Only base/os/system.c sees the extensions, so a use
# of one anywhere else does not compile. An answer can be given in advance, as in -DHAVE_PIPE2=OFF.

include(CheckLinkerFlag)
include(CheckSymbolExists)

add_compile_definitions(_XOPEN_SOURCE=700)

set(extensions _GNU_SOURCE)
set(CMAKE_REQUIRED_DEFINITIONS -D${extensions})
foreach(name pipe2 closefrom)
  string(TOUPPER HAVE_${name} have)
  check_symbol_exists(${name} unistd.h ${have})
  if(${have})
    list(APPEND extensions ${have})
  endif()
endforeach()
set_source_files_properties(base/os/system.c PROPERTIES COMPILE_DEFINITIONS "${extensions}")

check_linker_flag(C LINKER:--as-needed HAVE_AS_NEEDED)

if(CMAKE_OBJCOPY)
  execute_process(COMMAND ${CMAKE_OBJCOPY} --help OUTPUT_VARIABLE objcopy_help ERROR_QUIET)
endif()
if(objcopy_help MATCHES --localize-hidden)
  option(HAVE_LOCALIZE_HIDDEN "objcopy can make hidden symbols local" ON)
endif()
