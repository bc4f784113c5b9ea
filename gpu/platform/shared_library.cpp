#include "gpu/platform/shared_library.h"

#ifdef _WIN32
#include <system_error>

#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace wg {

#ifdef _WIN32

SharedLibrary::SharedLibrary(const std::filesystem::path& file)
    : name_(file.filename().string()),
      handle_(LoadLibraryExW(file.lexically_normal().c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)) {
    if (handle_ == nullptr) {
        throw Unavailable(name_ + ": " + std::system_category().message(static_cast<int>(GetLastError())));
    }
}

void* SharedLibrary::address(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

#else

SharedLibrary::SharedLibrary(const std::filesystem::path& file)
    : name_(file.filename().string()), handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) {
        throw Unavailable(dlerror());
    }
}

void* SharedLibrary::address(const char* name) const {
    return dlsym(handle_, name);
}

#endif

}  // namespace wg
