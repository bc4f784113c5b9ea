#pragma once

#include <memory>
#include <type_traits>

#include <cublas_v2.h>

#include "gpu/cuda/handles.h"

// cuBLAS is half a gigabyte that most PCs lack, so it is loaded at run time. Its header supplies the types only.
//
//     const Cublas cublas(context.stream());
//     cublas.call(WG_CUBLAS(cublasDscal), n, &alpha, x, 1);
//     callCublas(WG_CUBLAS(cublasLtMatmulDescCreate), &description, CUBLAS_COMPUTE_32F, CUDA_R_32F);
namespace wg::cuda {

/// Names a function of cuBLAS or, if the name begins with "cublasLt", of cuBLASLt.
template <class Signature>
struct CublasFunction {
    const char* name;
};

// The second macro sees the name after the header has added its "_v2".
#define WG_CUBLAS(function) WG_CUBLAS_EXPANDED(function)
#define WG_CUBLAS_EXPANDED(function) (::wg::cuda::CublasFunction<decltype(function)>{#function})

/// The header overloads cublasGemmEx, so WG_CUBLAS cannot tell its type.
inline constexpr CublasFunction<cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                               const void*, const void*, cudaDataType, int, const void*,
                                               cudaDataType, int, const void*, void*, cudaDataType, int,
                                               cublasComputeType_t, cublasGemmAlgo_t)>
    gemmEx{"cublasGemmEx"};

/// Loads cuBLAS 12 or 13 on first use. Throws Unsupported, with what to install.
void* findCublasFunction(const char* name);

/// Throws unless `status` is success: Unsupported for what the card or the library lacks, Skipped for memory.
void checkCublas(cublasStatus_t status, const char* function);

template <class Signature>
Signature* resolve(CublasFunction<Signature> function) {
    return reinterpret_cast<Signature*>(findCublasFunction(function.name));
}

/// Calls the function and checks its status.
template <class... Parameters>
void callCublas(CublasFunction<cublasStatus_t(Parameters...)> function,
                std::type_identity_t<Parameters>... arguments) {
    checkCublas(resolve(function)(arguments...), function.name);
}

/// Owns a handle or a description of cuBLAS or cuBLASLt.
template <class Handle>
class CublasOwned {
public:
    /// Calls `create(&handle, arguments...)` now and `destroy(handle)` in the end.
    template <class... Parameters>
    CublasOwned(CublasFunction<cublasStatus_t(Handle*, Parameters...)> create,
                CublasFunction<cublasStatus_t(Handle)> destroy, std::type_identity_t<Parameters>... arguments)
        : handle_(nullptr, resolve(destroy)) {
        Handle handle = nullptr;
        callCublas(create, &handle, arguments...);
        handle_.reset(handle);
    }

    operator Handle() const { return handle_.get(); }

private:
    std::unique_ptr<std::remove_pointer_t<Handle>, cublasStatus_t (*)(Handle)> handle_;
};

/// A cuBLAS handle whose work goes into one stream. The first call of each kind loads its kernels and may wait
/// for the device.
class Cublas {
public:
    /// What a handle takes of the device's memory, at most.
    static constexpr Bytes workspace = 64_MiB;

    explicit Cublas(cudaStream_t stream);

    /// Calls `function(handle, arguments...)` and checks its status.
    template <class... Parameters>
    void call(CublasFunction<cublasStatus_t(cublasHandle_t, Parameters...)> function,
              std::type_identity_t<Parameters>... arguments) const {
        callCublas(function, handle_, arguments...);
    }

private:
    CublasOwned<cublasHandle_t> handle_;
};

}  // namespace wg::cuda
