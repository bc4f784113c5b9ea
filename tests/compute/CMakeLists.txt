wg_add_tests(compute_tests
    SOURCES
        peak_test.cpp
        pow_test.cpp
        tensor_test.cpp
    LIBRARIES wg_benchmarks GTest::gmock_main
)
