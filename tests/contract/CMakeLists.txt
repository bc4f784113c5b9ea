wg_add_tests(contract_tests
    SOURCES
        contract_test.cpp
        edge_sizes_test.cpp
        real_device.cpp
    LIBRARIES wg_test_support GTest::gmock_main
)
