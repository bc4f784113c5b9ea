add_library(wg_benchmarks STATIC
    catalog.cpp
    hyperq.cpp
    latency.cpp
    memory.cpp
    sort.cpp
    transfer.cpp
)
target_link_libraries(wg_benchmarks PUBLIC wg_core)
wg_precompile(wg_benchmarks)
