# What the program does. Nothing here may use a widget, except main.cpp.

add_library(wg_app STATIC
    cli/command_line.cpp
    cli/compare_command.cpp
    cli/console.cpp
    cli/devices_command.cpp
    cli/history_command.cpp
    cli/import_command.cpp
    cli/list_command.cpp
    cli/measuring.cpp
    cli/report.cpp
    cli/run_command.cpp
    cli/screenshot_command.cpp
    cli/show_command.cpp
    cli/stability_command.cpp
    compare/caveats.cpp
    compare/comparison.cpp
    compare/matching.cpp
    compare/sentence.cpp
    export/csv.cpp
    export/formats.cpp
    export/html.cpp
    export/markdown.cpp
    export/report.cpp
    history/files.cpp
    history/find_runs.cpp
    history/history.cpp
    history/run_json_reader.cpp
    history/run_json_writer.cpp
    import/bandwidthtest.cpp
    import/clpeak.cpp
    import/cuda_samples.cpp
    import/devicequery.cpp
    import/dgemm_table.cpp
    import/findings.cpp
    import/import.cpp
    import/join.cpp
    import/normalise.cpp
    import/nvbandwidth.cpp
    import/pattern.cpp
    import/plausibility.cpp
    import/viennacl.cpp
    jobs/diagnostics.cpp
    jobs/job_controller.cpp
    jobs/tasks.cpp
    present/benchmark_chart.cpp
    present/blas_notes.cpp
    present/case_text.cpp
    present/columns.cpp
    present/compute_notes.cpp
    present/device_fields.cpp
    present/dgemm_table.cpp
    present/field_catalog.cpp
    present/figures.cpp
    present/history_table.cpp
    present/language.cpp
    present/lap_chart.cpp
    present/numbers.cpp
    present/page_content.cpp
    present/progress_text.cpp
    present/rated_peaks.cpp
    present/roofline.cpp
    present/sensor_charts.cpp
    present/stability_report.cpp
    present/table.cpp
    verdict/cooling_rule.cpp
    verdict/link_rule.cpp
    verdict/rules.cpp
    verdict/run_rules.cpp
    verdict/speed_rules.cpp
    verdict/verdict.cpp
    workspace/workspace.cpp
)
set_target_properties(wg_app PROPERTIES AUTOMOC ON)
target_link_libraries(wg_app PUBLIC wg_engine wg_reference Qt6::Core)
target_compile_definitions(wg_app PUBLIC WG_VERSION="${PROJECT_VERSION}")
wg_precompile(wg_app <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QRegularExpression>)
wg_optimise_lightly(wg_app)

add_executable(warpgauge main.cpp)
target_link_libraries(warpgauge PRIVATE wg_ui wg_translations)
target_compile_definitions(warpgauge PRIVATE WG_MODULE_DIR="${WARPGAUGE_MODULE_DIR}")
wg_optimise_lightly(warpgauge)
add_dependencies(warpgauge wg_modules)
install(TARGETS warpgauge)
