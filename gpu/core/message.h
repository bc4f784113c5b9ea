#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wg {

/// What the engine has to tell a person. The sentence is kept apart from its values, so that it can be translated.
class Message {
public:
    using Translate = std::string (*)(std::string_view english);

    /// Shown as it is in every language: what a user typed, or what a driver said.
    Message(std::string verbatim) : text_(std::move(verbatim)) {}

    /// `pattern` is marked `translatable`, and has %1 to %9 where its values go.
    static Message sentence(std::string_view pattern, std::vector<Message> values = {});

    /// The sentence of a problem that has one, or else its words.
    static Message of(const std::exception& problem);

    [[nodiscard]] std::string in(Translate translate) const;
    [[nodiscard]] std::string english() const;

private:
    std::string text_;
    std::vector<Message> values_;
    bool isPattern_ = false;
};

/// A problem that is shown and never stored, and so can be told in the user's language.
class ProblemToTell : public std::runtime_error {
public:
    explicit ProblemToTell(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}
    explicit ProblemToTell(std::string verbatim) : ProblemToTell(Message(std::move(verbatim))) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

}  // namespace wg
