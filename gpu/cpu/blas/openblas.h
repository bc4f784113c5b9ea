#pragma once

#include <string>

#include "gpu/benchmarks/blas.h"
#include "gpu/platform/shared_library.h"

namespace wg::cpu {

/// The OpenBLAS library, loaded at run time.
class Openblas {
public:
#ifdef _WIN32
    static constexpr const char* usualFile = "openblas.dll";
#else
    static constexpr const char* usualFile = "libopenblas.so.0";
#endif

    /// Throws Unsupported, with what to install.
    explicit Openblas(int threads, const std::filesystem::path& file = usualFile);

    /// The arrays hold floats or doubles, by the case's precision.
    void gemm(const blas::Parameters& parameters, const void* a, const void* b, void* c) const;

    /// Names the kernels that it chose. An old version takes a new processor for a very old one, and is slow.
    [[nodiscard]] std::string describe() const;

private:
    SharedLibrary library_;
};

}  // namespace wg::cpu
