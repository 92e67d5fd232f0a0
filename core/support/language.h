#pragma once

#include "core/support/message.h"

namespace clab {

/// The user's language and number format. Change it only before any other thread runs.
Wording& userWording();

/// The words of a message at once, for a label. What may be passed on or examined stays a Message.
std::string say(std::string_view text, std::initializer_list<Argument> arguments = {});

/// Marks a text for translators that is stored in English, and goes through say() only when it is shown.
constexpr const char* sayLater(const char* text) {
    return text;
}

} // namespace clab
