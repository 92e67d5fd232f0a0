#include "core/mechanics/parameter.h"

#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

void Parameter::check(double candidate) const {
    if (candidate >= valid.low && candidate <= valid.high)
        return;
    const auto text = [this](double number) { return withUnit(number, unit); };
    std::string allowed = say("between %1 and %2", {roundedText(valid.low), text(valid.high)});
    if (valid.high == Range::largest && candidate <= 0 && valid.low == Range::smallest)
        allowed = say("greater than 0");
    else if (valid.high == Range::largest && candidate < 0 && valid.low == 0)
        allowed = say("0 or more");
    throw InputError(say("%1 must be %2, not %3", {name, allowed, text(candidate)}));
}

int Parameter::optionIndex(const std::string& option) const {
    for (std::size_t i = 0; i < options.size(); ++i)
        if (equalIgnoringCase(options[i], trimmed(option)))
            return static_cast<int>(i);
    throw InputError(unknownName(name, trimmed(option), options));
}

} // namespace clab
