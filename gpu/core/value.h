#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "gpu/core/units.h"

namespace wg {

/// A flag, a whole number or a word: the value of a case's key or of a device's field.
class Value {
public:
    Value(bool flag) : held_(flag) {}
    template <std::integral Integer>
    Value(Integer number) : held_(static_cast<std::int64_t>(number)) {}
    Value(Bytes bytes) : Value(bytes.count()) {}
    Value(std::string text) : held_(std::move(text)) {}
    Value(std::string_view text) : held_(std::string(text)) {}
    Value(const char* text) : held_(std::string(text)) {}

    /// Each is null where the value is of another kind.
    [[nodiscard]] const bool* flag() const { return std::get_if<bool>(&held_); }
    [[nodiscard]] const std::int64_t* number() const { return std::get_if<std::int64_t>(&held_); }
    [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&held_); }

    /// As it is typed after `--set KEY=`.
    [[nodiscard]] std::string id() const {
        if (flag() != nullptr) {
            return *flag() ? "true" : "false";
        }
        return number() != nullptr ? std::to_string(*number()) : *text();
    }

    bool operator==(const Value&) const = default;
    bool operator<(const Value& other) const { return held_ < other.held_; }

private:
    std::variant<bool, std::int64_t, std::string> held_;
};

}  // namespace wg
