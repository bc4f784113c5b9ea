#include "gpu/core/message.h"

namespace wg {

Message Message::sentence(std::string_view pattern, std::vector<Message> values) {
    Message made{std::string(pattern)};
    made.values_ = std::move(values);
    made.isPattern_ = true;
    return made;
}

Message Message::of(const std::exception& problem) {
    const auto* told = dynamic_cast<const ProblemToTell*>(&problem);
    return told != nullptr ? told->message() : Message(problem.what());
}

std::string Message::in(Translate translate) const {
    if (!isPattern_) {
        return text_;
    }
    // In one pass, so that a "%2" in what a user typed stays as it is.
    const std::string pattern = translate(text_);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto value = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && value < values_.size()) {
            text += values_[value].in(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string Message::english() const {
    return in([](std::string_view english) { return std::string(english); });
}

}  // namespace wg
