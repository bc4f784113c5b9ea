#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gpu/core/units.h"

// Sizes and counts as people type them. Both parsers throw BadRequest with examples of what they take.
namespace wg {

/// "1024", "2^20", "32 MiB", "1.5G" (binary, like GiB), "2GB" (decimal).
Bytes parseSize(std::string_view typed);

/// "1000", "2^20", "1e6", "100k" (decimal), "1Mi" (binary).
std::uint64_t parseCount(std::string_view typed);

/// In lower case, without the white space around it.
std::string foldTypedText(std::string_view typed);

}  // namespace wg
