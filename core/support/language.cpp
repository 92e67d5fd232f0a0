#include "core/support/language.h"

namespace clab {
namespace {

Translator& currentTranslator() {
    static Translator translator;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = std::move(translator);
}

std::string say(std::string_view text, std::initializer_list<std::string> arguments) {
    const std::string pattern = currentTranslator() && !text.empty() ? currentTranslator()(text) : std::string(text);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto place = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && place < arguments.size()) {
            result += arguments.begin()[place];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace clab
