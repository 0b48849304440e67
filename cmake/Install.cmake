# What `cmake --install` and `cpack` deliver. Nothing installed refers to its prefix, so the prefix
# may be chosen at install time, or the tree moved.

include(CMakePackageConfigHelpers)

add_executable(manual tools/manual/manual.c)
target_link_libraries(manual PRIVATE core)
set(made ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${made}/pzlsat.1 ${made}/pzlsat ${made}/_pzlsat
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${made}
                   COMMAND manual man > ${made}/pzlsat.1
                   COMMAND manual bash > ${made}/pzlsat
                   COMMAND manual zsh > ${made}/_pzlsat
                   DEPENDS manual)
add_custom_target(manual-pages ALL DEPENDS ${made}/pzlsat.1)

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/pzlsat.pc.in ${made}/pzlsat.pc @ONLY)
write_basic_package_version_file(${made}/pzlsatConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS command)
install(TARGETS shared static EXPORT pzlsat INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/pzlsat.h TYPE INCLUDE)
install(EXPORT pzlsat NAMESPACE pzlsat:: FILE pzlsatConfig.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/pzlsat)
install(FILES ${made}/pzlsatConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/pzlsat)
install(FILES ${made}/pzlsat.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${made}/pzlsat.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/pzlsat DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in vendor-completions under /usr, and every zsh in site-functions elsewhere.
install(FILES ${made}/_pzlsat DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${made}/_pzlsat DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/pzlsat)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md NOTICE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pzlsat authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves, counts, explains and proves cryptarithms, knowledge puzzles,\nlogic puzzles and box puzzles, from a command, a web page or a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cadical, graphviz")
include(CPack)
