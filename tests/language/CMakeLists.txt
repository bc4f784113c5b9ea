wg_add_tests(language_tests
    SOURCES
        catalogue_test.cpp
        columns_test.cpp
        program_test.cpp
    LIBRARIES wg_app wg_translations GTest::gmock_main
)
set_target_properties(language_tests PROPERTIES UNITY_BUILD ON DISABLE_PRECOMPILE_HEADERS ON)
target_compile_definitions(language_tests PRIVATE WG_CATALOGUES="${PROJECT_SOURCE_DIR}/resources/translations")
add_dependencies(language_tests warpgauge)
