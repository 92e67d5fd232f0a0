#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace clab {

/// Gives an English text in the user's language, or unchanged.
using Translator = std::function<std::string(std::string_view)>;

/// Without one, the core speaks English. Set it before any other thread runs.
void setTranslator(Translator translator);

/// A text for people, translated, with `arguments` in place of %1, %2 and so on.
std::string say(std::string_view text, std::initializer_list<std::string> arguments = {});

/// Marks a text for translators that is stored in English, and goes through say() only when it is shown.
constexpr const char* sayLater(const char* text) {
    return text;
}

} // namespace clab
