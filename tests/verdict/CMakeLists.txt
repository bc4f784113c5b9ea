wg_add_tests(verdict_tests
    SOURCES
        charts_test.cpp
        rules_test.cpp
    LIBRARIES wg_app wg_test_support GTest::gmock_main
    PRECOMPILE <QJsonObject> <QStringList>
)
