# Matrix products, apart from any benchmark, so that tests can give them any arguments.
add_library(wg_cuda_gemm STATIC
    emulated_gemm.cu
    fma_kernels.cu
    own_gemm.cu
    single_kernels.cu
    tensor_kernels.cu
)
target_link_libraries(wg_cuda_gemm PUBLIC wg_cuda_support)
