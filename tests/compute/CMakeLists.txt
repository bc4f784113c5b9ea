find_package(hwy REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

wg_add_tests(compute_tests
    SOURCES
        cpu_kernels_test.cpp
        peak_test.cpp
        pow_test.cpp
        presentation_test.cpp
        tensor_test.cpp
    LIBRARIES wg_app hwy::hwy OpenMP::OpenMP_CXX GTest::gmock_main
)
