#include "core/analysis/time_scale.h"

#include "core/expression/formula.h"
#include "core/mechanics/parameter.h"
#include "core/support/errors.h"
#include "core/support/rounding.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

/// The nearest of 1, 2, 3 and 5 times a power of ten, in the unit that it will be read in.
double roundSpeed(double speed) {
    const double unit = Multiple::fitting("s", speed).size;
    const int exponent = exponentOf(speed / unit);
    const double first = speed / unit / decimal(1, exponent);
    return tidied(unit * decimal(first < 1.5 ? 1 : first < 2.5 ? 2 : first < 4 ? 3 : first < 7.5 ? 5 : 10, exponent));
}

/// The reader of formulas would advise leaving all units out.
void refuseOtherUnit(std::string_view text) {
    double number = 0;
    const std::size_t length = readNumber(text, number);
    const std::string_view word = trimmed(text.substr(length));
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (length > 0 && !word.empty() && word != "pi" && std::ranges::all_of(word, isLetter))
        throw InputError(Message("%1 is no unit of time; choose from %2",
                                 {Quoted(word), "as, fs, ps, ns, µs, ms, s, min, h, days, years"}));
}

} // namespace

TimeScale::TimeScale(double duration) : m_unit(Multiple::fitting("s", duration)) {
    if (m_unit.size == 1)
        return;
    m_tickExponent = exponentOf(duration / m_unit.size) - 2;
    m_pace = roundSpeed(duration / 10);
}

double TimeScale::ticksAt(double time) const {
    return time / timeOfTick(1);
}

double TimeScale::timeOfTick(double tick) const {
    return tidied(decimal(tick, m_tickExponent) * m_unit.size);
}

double parseTime(std::string_view text) {
    const std::optional<TypedQuantity> typed = TypedQuantity::in(text, "s");
    if (!typed)
        refuseOtherUnit(trimmed(text));
    const double number = parseValue(typed ? typed->number : text);
    return typed && typed->size != 1 ? tidied(number * typed->size) : number;
}

double parseDuration(std::string_view text) {
    const double duration = parseTime(text);
    positive.check(Message("the duration"), duration, "s");
    return duration;
}

void checkTime(const Argument& what, double time) {
    nonNegative.check(what, time, "s");
}

} // namespace clab
