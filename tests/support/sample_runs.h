#pragma once

#include <QString>

#include <gmock/gmock.h>

#include "gpu/core/run_record.h"

// Made-up runs, for tests of what is done with results.
namespace wg::test {

inline constexpr const char* hostileName = "<b>=1+1|x";

inline Result figure(std::string benchmark, Case parameters, Unit unit, double value,
                     std::optional<double> spread = {}) {
    return {.benchmark = std::move(benchmark),
            .methodVersion = 1,
            .parameters = std::move(parameters),
            .unit = unit,
            .value = value,
            .spread = spread};
}

inline Result upload(double bytesPerSecond, std::optional<double> spread = {}, Bytes size = 32_MiB) {
    return figure("transfer", {{"direction", "h2d"}, {"memory", "pinned"}, {"bytes", size}}, Unit::BytesPerSecond,
                  bytesPerSecond, spread);
}

inline RunRecord card(std::string name, std::vector<Result> results) {
    return {.device = {.name = std::move(name)}, .results = std::move(results)};
}

MATCHER_P(HasText, part, "") {
    *result_listener << "which is " << arg.toStdString();
    return arg.contains(part);
}

}  // namespace wg::test
