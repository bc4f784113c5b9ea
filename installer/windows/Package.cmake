# The two Windows programs, the libraries beside them, and the NSIS installer.

set(here ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)

# A Windows program either has a console or has none. So warpgauge.exe is for commands, which a shell waits for
# and can redirect, and warpgauge-window.exe is the same program for the Start menu.
add_executable(warpgauge-window WIN32 ${PROJECT_SOURCE_DIR}/app/main.cpp)
foreach(property LINK_LIBRARIES COMPILE_DEFINITIONS)
    get_target_property(value warpgauge ${property})
    set_property(TARGET warpgauge-window PROPERTY ${property} ${value})
endforeach()
install(TARGETS warpgauge-window)

foreach(program warpgauge warpgauge-window)
    target_sources(${program} PRIVATE ${here}/process_setup.cpp ${here}/warpgauge.rc)
    target_include_directories(${program} PRIVATE ${here})
endforeach()

# Qt finds its plugins beside the program. Every other library is found by following what these files import.
foreach(plugin QWindowsIntegrationPlugin QSvgPlugin QSvgIconPlugin)
    get_target_property(type Qt6::${plugin} QT_PLUGIN_TYPE)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${plugin} RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION bin/${type})
endforeach()
install(TARGETS warpgauge RUNTIME_DEPENDENCY_SET libraries)
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_folders)
install(RUNTIME_DEPENDENCY_SET libraries
    DIRECTORIES ${library_folders}
    PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms-
    POST_EXCLUDE_REGEXES "[Ss]ystem32")
set(CMAKE_INSTALL_OPENMP_LIBRARIES ON)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME warpgauge-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Warpgauge)
set(CPACK_PACKAGE_EXECUTABLES warpgauge-window Warpgauge)
set(CPACK_NSIS_DISPLAY_NAME Warpgauge)
set(CPACK_NSIS_PACKAGE_NAME Warpgauge)
set(CPACK_NSIS_MUI_ICON ${here}/warpgauge.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME bin\\warpgauge-window.exe)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
