find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising assertions would take longer than running them.
if(NOT MSVC)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-O0>)
endif()

# A test program. Each TEST in it becomes a CTest test. `cmake --install --component tests` puts the programs
# beside the product, for running them on a computer that has a GPU but no compiler.
function(wg_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;PRECOMPILE")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    wg_precompile(${name} <gmock/gmock.h> ${arg_PRECOMPILE})
    add_dependencies(${name} wg_modules)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
    install(TARGETS ${name} COMPONENT tests EXCLUDE_FROM_ALL)
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(backends)
add_subdirectory(compute)
add_subdirectory(contract)
add_subdirectory(dgemm)
add_subdirectory(faults)
add_subdirectory(verdict)
add_subdirectory(smoke)
add_subdirectory(history)
add_subdirectory(import)
if(WARPGAUGE_HAS_CUDA)
    add_subdirectory(cuda)
endif()
