# Language, warnings and layout, shared by every target.

include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The build tree is laid out like an installation, so the program finds its modules the same way in both.
set(WARPGAUGE_MODULE_DIR lib/warpgauge)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(wg_settings INTERFACE)
target_include_directories(wg_settings INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
    target_compile_options(wg_settings INTERFACE $<$<COMPILE_LANGUAGE:CXX>:/W3 /permissive- /utf-8 /bigobj>)
else()
    target_compile_options(wg_settings INTERFACE
        $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers>
        # GCC takes a copy of an empty std::optional for a read of its value.
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-maybe-uninitialized>)
endif()
if(WIN32)
    target_compile_definitions(wg_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

# A back end that is loaded at run time, from WARPGAUGE_MODULE_DIR.
function(wg_add_module name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE wg_benchmarks wg_platform)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/${WARPGAUGE_MODULE_DIR}>)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_link_options(${name} PRIVATE LINKER:--no-undefined LINKER:--exclude-libs,ALL)
    endif()
    add_dependencies(wg_modules ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${WARPGAUGE_MODULE_DIR})
endfunction()
add_custom_target(wg_modules)

# Precompiles the standard library, and any further headers given.
function(wg_precompile target)
    set(headers <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <span> <stop_token> <string>
                <variant> <vector> ${ARGN})
    list(TRANSFORM headers REPLACE "^<(.*)>$" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# For code whose speed no figure depends on: it builds in half the time.
function(wg_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:Release>>:-O1>)
    endif()
endfunction()
