#include "core/support/language.h"

namespace clab {

Wording& userWording() {
    static Wording wording;
    return wording;
}

std::string say(std::string_view text, std::initializer_list<Argument> arguments) {
    return Message(text, arguments).text();
}

} // namespace clab
