#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

#include <CL/cl.h>

namespace wg::opencl {

/// "CL_OUT_OF_RESOURCES", or "status -9999" for one that is rare or a vendor's own.
std::string statusName(cl_int status);

/// Throws the CaseProblem that fits a status other than CL_SUCCESS. `doing` reads like "copying the input".
void check(cl_int status, std::string_view doing);

/// Shared, because a compiler that was left behind by Stop keeps what it works on.
template <class Handle>
using Shared = std::shared_ptr<std::remove_pointer_t<Handle>>;

/// Calls one of OpenCL's functions that return a handle and end with a pointer to a status.
template <class Create, class Release, class... Arguments>
auto create(std::string_view doing, Create make, Release release, Arguments... arguments) {
    cl_int status = CL_SUCCESS;
    auto* handle = make(arguments..., &status);
    check(status, doing);
    return Shared<decltype(handle)>(handle, release);
}

}  // namespace wg::opencl
