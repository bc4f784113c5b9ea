#include "gpu/core/axis.h"

#include <fmt/core.h>

#include "gpu/core/problems.h"
#include "gpu/core/typed_number.h"

namespace wg {

Value Axis::parse(std::string_view typed) const {
    if (kind == AxisKind::Choice) {
        const std::string word = foldTypedText(typed);
        for (const Choice& choice : choices) {
            if (choice.value.id() == word) {
                return choice.value;
            }
        }
        throw BadRequest(fmt::format("\"{}\" is not a value of {}. Choose from: {}.", typed, key, validValues()));
    }
    const std::uint64_t number = kind == AxisKind::Size ? parseSize(typed).count() : parseCount(typed);
    if (number < minimum || number > maximum) {
        throw BadRequest(fmt::format("{} is out of range for {}, which takes {}.", typed, key, validValues()));
    }
    return number;
}

std::string Axis::validValues() const {
    if (kind == AxisKind::Size) {
        return fmt::format("{} to {}", toText(Bytes(minimum)), toText(Bytes(maximum)));
    }
    if (kind == AxisKind::Count) {
        return fmt::format("{} to {}", minimum, maximum);
    }
    std::string list;
    for (const Choice& choice : choices) {
        list += (list.empty() ? "" : ", ") + choice.value.id();
    }
    return list;
}

Axis flagAxis(std::string key, std::string_view title, std::string_view whenTrue, std::string_view whenFalse) {
    return {.key = std::move(key), .title = title, .choices = {{true, whenTrue}, {false, whenFalse}}};
}

Axis sizeAxis(std::string key, std::string_view title, Bytes minimum, Bytes maximum) {
    return {std::move(key), title, AxisKind::Size, {}, minimum.count(), maximum.count()};
}

Axis countAxis(std::string key, std::string_view title, std::uint64_t minimum, std::uint64_t maximum) {
    return {std::move(key), title, AxisKind::Count, {}, minimum, maximum};
}

std::vector<std::uint64_t> geometricSteps(std::uint64_t first, std::uint64_t last, std::uint64_t factor) {
    std::vector<std::uint64_t> steps;
    for (std::uint64_t step = first; step <= last; step *= factor) {
        steps.push_back(step);
    }
    return steps;
}

std::vector<Bytes> geometricSteps(Bytes first, Bytes last, std::uint64_t factor) {
    std::vector<Bytes> steps;
    for (const std::uint64_t step : geometricSteps(first.count(), last.count(), factor)) {
        steps.emplace_back(step);
    }
    return steps;
}

}  // namespace wg
