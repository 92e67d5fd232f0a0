#include "core/mechanics/parameter.h"

#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

void Range::check(const Argument& what, double value, const std::string& unit) const {
    if (value >= low && value <= high)
        return;
    Message allowed = Message("between %1 and %2", {low, Quantity{high, unit, false}});
    if (high == largest && value <= 0 && low == smallest)
        allowed = Message("greater than 0");
    else if (high == largest && value < 0 && low == 0)
        allowed = Message("0 or more");
    throw InputError(Message("%1 must be %2, not %3", {what, allowed, Quantity{value, unit, false}}));
}

void Parameter::check(double candidate) const {
    valid.check(ParameterName{name}, candidate, unit);
}

int Parameter::optionIndex(const std::string& option) const {
    for (std::size_t i = 0; i < options.size(); ++i)
        if (equalIgnoringCase(options[i], trimmed(option)))
            return static_cast<int>(i);
    throw InputError(unknownName(name, trimmed(option), options).with(ParameterName{name}));
}

} // namespace clab
