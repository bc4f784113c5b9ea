# Enables CUDA if a toolkit of version 12 or later is found, and sets WARPGAUGE_HAS_CUDA.

set(WARPGAUGE_HAS_CUDA OFF)
if(NOT WARPGAUGE_CUDA)
    return()
endif()

include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
    # Forget the miss, so that a toolkit installed later is found.
    unset(CMAKE_CUDA_COMPILER CACHE)
    message(STATUS "No CUDA toolkit: building without CUDA. To add it, put nvcc 12 or 13 on PATH and build again.")
    return()
endif()

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    execute_process(COMMAND nvidia-smi -L RESULT_VARIABLE no_card OUTPUT_QUIET ERROR_QUIET)
    if(no_card)
        set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "CUDA architectures")
    else()
        set(CMAKE_CUDA_ARCHITECTURES native CACHE STRING "CUDA architectures")
    endif()
endif()

enable_language(CUDA)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12)
    message(STATUS "CUDA ${CMAKE_CUDA_COMPILER_VERSION} has no C++20: building without CUDA. Install 12 or 13.")
    return()
endif()

find_package(CUDAToolkit REQUIRED)
if(CMAKE_VERSION VERSION_LESS 3.25.2)
    # Debian 12's CMake does not know nvcc's flag yet.
    set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
    set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
endif()
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
target_compile_options(wg_settings INTERFACE
    $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr -Wno-deprecated-gpu-targets>)
set(WARPGAUGE_HAS_CUDA ON)
