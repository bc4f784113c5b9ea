#pragma once

#include <string_view>

// The files of resources/opencl, which the build embeds.
namespace wg::opencl {

extern const std::string_view commonSource;  ///< Stands before each of the others.
extern const std::string_view blasSource;
extern const std::string_view gemmSource;
extern const std::string_view gemmCpuSource;
extern const std::string_view memorySource;
extern const std::string_view peakSource;
extern const std::string_view powSource;

}  // namespace wg::opencl
