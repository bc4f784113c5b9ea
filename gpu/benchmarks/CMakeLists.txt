add_library(wg_benchmarks STATIC
    blas.cpp
    blas_data.cpp
    catalog.cpp
    exact_power.cpp
    hyperq.cpp
    latency.cpp
    memory.cpp
    peak.cpp
    peak_chains.cpp
    pow.cpp
    sort.cpp
    tensor.cpp
    tensor_matrices.cpp
    throughput.cpp
    transfer.cpp
)
target_link_libraries(wg_benchmarks PUBLIC wg_core)
wg_precompile(wg_benchmarks)
