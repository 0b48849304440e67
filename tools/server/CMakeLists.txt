# pzlsat-serve, with the page's files and the examples built in.

pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/page/*)
list(APPEND page_files ${PROJECT_SOURCE_DIR}/NOTICE)
file(GLOB example_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.pzl)
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} "-DPAGE=${page_files}" "-DEXAMPLES=${example_files}" -DOUTPUT=assets.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${page_files} ${example_files}
  VERBATIM)

add_executable(pzlsat-serve api.c http.c main.c pool.c worker.c assets.c)
target_link_libraries(pzlsat-serve PRIVATE core PkgConfig::MICROHTTPD)
if(PZLSAT_SANITIZE)
  target_compile_definitions(pzlsat-serve PRIVATE PZLSAT_SANITIZED)
endif()
install(TARGETS pzlsat-serve DESTINATION ${CMAKE_INSTALL_BINDIR})
