wg_add_tests(cuda_tests
    SOURCES
        broken_kernels.cu
        broken_kernels_test.cpp
    LIBRARIES wg_test_support wg_cuda_support GTest::gmock_main
)
