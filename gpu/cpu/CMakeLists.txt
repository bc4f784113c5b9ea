find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hwloc REQUIRED IMPORTED_TARGET hwloc)

add_library(wg_cpu STATIC
    backend.cpp
    host_info.cpp
    latency.cpp
    memory.cpp
    sort.cpp
    vector_instructions.cpp
)

# Each of these includes itself once for every instruction set, so it must be compiled alone.
set(vector_kernels
    memory_kernels.cpp
)
target_sources(wg_cpu PRIVATE ${vector_kernels})
set_source_files_properties(${vector_kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

target_link_libraries(wg_cpu PUBLIC wg_benchmarks wg_platform PRIVATE OpenMP::OpenMP_CXX hwy::hwy PkgConfig::hwloc)
wg_precompile(wg_cpu)
