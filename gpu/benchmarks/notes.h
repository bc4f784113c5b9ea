#pragma once

#include <string>

#include "gpu/core/result.h"

namespace wg {

/// Puts a sentence after those that the result's note has.
inline void addNote(Result& result, const std::string& sentence) {
    result.note += (result.note.empty() ? "" : " ") + sentence;
}

}  // namespace wg
