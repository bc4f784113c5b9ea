#pragma once

#include <filesystem>
#include <string>

#include "gpu/core/problems.h"

namespace wg {

/// A library loaded at run time. It stays loaded until the process ends: drivers keep threads and exit handlers
/// in their libraries, and crash if those go away.
class SharedLibrary {
public:
    /// A bare name is looked for where the system keeps libraries. Throws Unavailable with the loader's words.
    explicit SharedLibrary(const std::filesystem::path& file);

    /// Null where the library lacks the function.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(address(name));
    }

    template <class Function>
    [[nodiscard]] Function* require(const char* name) const {
        if (auto* function = find<Function>(name)) {
            return function;
        }
        throw Unavailable(name_ + " has no " + name);
    }

private:
    [[nodiscard]] void* address(const char* name) const;

    std::string name_;
    void* handle_;
};

}  // namespace wg
