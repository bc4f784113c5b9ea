#pragma once

#include "gpu/opencl/blas_routine.h"
#include "gpu/platform/shared_library.h"

namespace wg::opencl {

/// The CLBlast library, loaded at run time.
class Clblast {
public:
    /// Throws Unsupported, with what to install.
    Clblast();
    Clblast(const Clblast&) = delete;
    Clblast& operator=(const Clblast&) = delete;
    /// Drops the programs that the library has cached, which would keep their context and its memory for ever.
    ~Clblast();

    /// Queues a call. The first of each routine compiles it, which takes seconds.
    void enqueue(const blas::Parameters& parameters, const BlasArrays& arrays, const BlasCall& call,
                 cl_command_queue queue) const;

private:
    SharedLibrary library_;
    int (*clearCache_)();
};

}  // namespace wg::opencl
