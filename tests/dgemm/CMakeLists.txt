wg_add_tests(dgemm_tests
    SOURCES
        residues_test.cpp
        shapes_test.cpp
        spec_test.cpp
    LIBRARIES wg_engine GTest::gmock_main
)
if(TARGET wg_app)
    target_sources(dgemm_tests PRIVATE table_test.cpp)
    target_link_libraries(dgemm_tests PRIVATE wg_app)
endif()

if(WARPGAUGE_HAS_CUDA)
    target_sources(dgemm_tests PRIVATE kernels_test.cpp)
    target_link_libraries(dgemm_tests PRIVATE wg_cuda_gemm)
endif()
