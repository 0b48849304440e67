# libpzlsat, shared and static, each offering only what include/pzlsat.h declares.

set(library_dependencies ${LIBRARIES_LINK_LIBRARIES} ${PICOSAT_LIBRARY} pthread)

add_library(shared SHARED $<TARGET_OBJECTS:core>)
target_link_libraries(shared PRIVATE ${library_dependencies})
set_target_properties(shared PROPERTIES EXPORT_NAME pzlsat VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive has no hidden symbols, so the objects are first joined into one whose inner names are
# local. They cannot then clash with a program's own.
if(HAVE_LOCALIZE_HIDDEN)
  set(joined ${PROJECT_BINARY_DIR}/pzlsat.o)
  add_custom_command(OUTPUT ${joined}
                     COMMAND ${CMAKE_LINKER} -r -o ${joined} $<TARGET_OBJECTS:core>
                     COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${joined}
                     DEPENDS core $<TARGET_OBJECTS:core> COMMAND_EXPAND_LISTS)
  add_library(static STATIC ${joined})
else()
  add_library(static STATIC $<TARGET_OBJECTS:core>)
endif()
target_link_libraries(static INTERFACE gmp jansson utf8proc picosat pthread)
set_target_properties(static PROPERTIES EXPORT_NAME pzlsat_static LINKER_LANGUAGE C)

set_target_properties(shared static PROPERTIES OUTPUT_NAME pzlsat)
