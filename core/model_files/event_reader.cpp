// Each entry of [events] is a family of modes of its own, so that the engine locates it as it does any other event.

#include "core/model_files/draft.h"
#include "core/model_files/keys.h"

#include <numbers>

namespace clab {
namespace {

constexpr std::size_t mostEvents = 30;

/// About how large a formula is near the start, since a guard has no unit.
double sizeNearStart(Draft& draft, const Expression& formula) {
    Bindings moving; // for a rate that starts at 0
    for (const System::Freedom& freedom : draft.system.freedoms())
        moving.emplace_back(freedom.symbols.rate, freedom.symbols.value);
    for (const Expression& candidate : {formula, Substitution(moving)(formula)})
        if (const double size = std::fmax(draft.sample(abs(candidate), 1), draft.sample(abs(candidate), 2));
            size > 0 && std::isfinite(size))
            return size;
    return 1;
}

void addCondition(Draft& draft, const std::string& name, const TomlValue& text, bool stops) {
    draft.nameFramesIn(text);
    if (text.typed().find_first_of("<>") == std::string::npos && text.typed().find("≤") == std::string::npos &&
        text.typed().find("≥") == std::string::npos)
        text.fail(Message("an event compares two sides with > or <, such as \"theta > pi\""));
    const auto [left, sign, right] = draft.scope.comparison(text, Level::Rates, Message("an event"));
    const Expression difference = sign == Comparison::Sign::AtMost ? right - left : left - right;
    if (draft.scope.levelOf(difference) == Level::Parameters)
        text.fail(Message("%1 never happens, because nothing in it changes", {Quoted(name)}));
    const Expression margin = difference / sizeNearStart(draft, difference);

    System& system = draft.system;
    const Expression atStart = system.firstMode(name + " is undecided");
    const Expression isFalse = system.mode(name + " is false");
    const Expression isTrue = system.mode(name + " is true");
    system.transition({.from = atStart, .to = isTrue, .guards = {-margin}, .hasKinks = true});
    system.transition({.from = atStart, .to = isFalse, .guards = {-1}});
    system.transition({.from = isFalse,
                       .to = stops ? std::nullopt : std::optional(isTrue),
                       .guards = {-margin},
                       .event = name,
                       .hasKinks = true});
    system.transition({.from = isTrue, .to = isFalse, .guards = {margin}, .hasKinks = true});
}

/// At each zero of a sine. The cosine keeps its rounding from counting a zero twice.
void addClock(Draft& draft, const std::string& name, const TomlValue& every, bool stops) {
    const Expression period = draft.scope.formula(every, Level::Parameters, Quoted("every"));
    const auto complaint = Message("the period of %1 must be greater than 0", {Quoted(name)});
    if (!(draft.sample(period) > 0))
        every.fail(complaint);
    draft.assembly.requirePositive(period, complaint);

    System& system = draft.system;
    const Expression phase = std::numbers::pi * system.time() / period;
    const Expression even = system.firstMode(name + " even");
    const Expression odd = system.mode(name + " odd");
    system.transition({even, stops ? std::nullopt : std::optional(odd), {sin(phase), cos(phase)}, name});
    system.transition({odd, even, {-sin(phase), -cos(phase)}, name});
}

} // namespace

void readEvents(Draft& draft) {
    for (const TomlValue& entry : limitedEntries(draft.root, "events", mostEvents)) {
        const std::string name = Scope::labelOf(entry);
        if (!entry.isTable()) {
            addCondition(draft, name, entry, false);
            continue;
        }
        entry.allowOnly(keysOf("events"));
        const std::optional<TomlValue> when = entry.find("when");
        if (when.has_value() == entry.find("every").has_value())
            entry.fail(Message("%1 needs either 'when', a condition, or 'every', a period", {Quoted(name)}));
        const bool stops = entry.find("stop") && entry.at("stop").flag();
        if (when)
            addCondition(draft, name, *when, stops);
        else
            addClock(draft, name, entry.at("every"), stops);
    }
}

} // namespace clab
