# CPack runs this on the files that it is about to pack.

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
if(CPACK_GENERATOR STREQUAL DEB)
    # Debian's policy asks for both.
    execute_process(COMMAND gzip -9n ${prefix}/share/man/man1/warpgauge.1 COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${prefix}/share/doc/warpgauge/LICENSE ${prefix}/share/doc/warpgauge/copyright)
else()
    execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/bundle ${prefix} COMMAND_ERROR_IS_FATAL ANY)
endif()
