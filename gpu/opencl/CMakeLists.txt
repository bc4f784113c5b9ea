find_package(OpenCL)
if(NOT OpenCL_FOUND)
    message(STATUS "No OpenCL headers: building without OpenCL. To add it, install ocl-icd-opencl-dev and build again.")
    return()
endif()

# Handles, programs and status checks. Tests build kernels of their own on these.
add_library(wg_opencl_support STATIC
    buffers.cpp
    context.cpp
    device_query.cpp
    kernel.cpp
    status.cpp
)
target_link_libraries(wg_opencl_support PUBLIC wg_core OpenCL::OpenCL)
target_compile_definitions(wg_opencl_support PUBLIC CL_TARGET_OPENCL_VERSION=110)
wg_optimise_lightly(wg_opencl_support)

foreach(name blas common gemm gemm_cpu memory peak pow)
    string(REPLACE _cpu Cpu variable ${name}Source)
    set(source ${PROJECT_SOURCE_DIR}/resources/opencl/${name}.cl)
    set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
    add_custom_command(OUTPUT ${name}_source.cpp
        COMMAND ${CMAKE_COMMAND} -DINPUT=${source} -DOUTPUT=${name}_source.cpp -DHEADER=gpu/opencl/sources.h
                -DNAME=wg::opencl::${variable} -P ${script}
        DEPENDS ${source} ${script}
        VERBATIM)
    target_sources(wg_opencl_support PRIVATE ${name}_source.cpp)
    # They do not exist until a build, so tools that read the target as one source must do without them.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_source.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

wg_add_module(warpgauge-opencl
    backend.cpp
    blas.cpp
    blas_kernels.cpp
    clblast.cpp
    memory.cpp
    peak.cpp
    pow.cpp
    stability.cpp
    transfer.cpp
)
target_link_libraries(warpgauge-opencl PRIVATE wg_opencl_support)
wg_optimise_lightly(warpgauge-opencl)
wg_precompile(warpgauge-opencl <future> <fmt/core.h>)
