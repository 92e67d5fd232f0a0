#include "core/model_files/draft.h"

#include "core/support/text.h"

#include <cmath>

namespace clab {

double Draft::sample(const Expression& formula, int stray) {
    if (!samplers.contains(stray)) {
        Substitution withDefaults(defaults);
        Bindings values = defaults;
        values.emplace_back(system.time(), 0);
        double size = 0;
        for (const System::Freedom& each : system.freedoms())
            size = std::max(size, std::abs(withDefaults(each.start).value()));
        // Where all starts at the origin, the parameters may still tell the size of things.
        for (std::size_t i = 0; i < defaults.size() && size == 0; ++i)
            size = system.parameters()[i].unit == "m" ? std::abs(defaults[i].second.value()) : 0;
        size = size > 0 ? size : 1e-3;
        double place = 0;
        for (const System::Freedom& each : system.freedoms()) {
            const double shift = stray == 0 ? 0 : 0.05 * size * std::sin(1.7 * stray + 2.4 * ++place);
            values.emplace_back(each.symbols.value, withDefaults(each.start) + shift);
            values.emplace_back(each.symbols.rate, withDefaults(each.startRate));
        }
        samplers.emplace(stray, Substitution(values));
    }
    const Expression value = samplers.at(stray)(formula);
    return value.isConstant() ? value.value() : noValue;
}

void Draft::drawLink(Link link, const Vector& from, const Vector& to, bool startsAtPivot, const Expression& length) {
    const Canvas canvas = show.picture.eachRun();
    const Expression size = (isCrowded() ? 0.7 : 1) * show.picture.setting().usualRadius;
    if (link == Link::Rod)
        canvas.rod(from, to, 0.2 * size);
    else if (link == Link::String)
        canvas.string(from, to, length, {{Material::DarkMetal}, 3});
    else
        canvas.spring(from, to, 0.7 * size);
    if (startsAtPivot)
        canvas.ball(from, 0.45 * size, {{Material::DarkMetal}});
    show.picture.landmark(from);
    show.picture.keepClear(from, to);
}

std::vector<TomlValue> limitedEntries(const TomlValue& root, std::string_view table, std::size_t most) {
    std::vector<TomlValue> entries = root.entriesOf(table);
    if (entries.size() > most)
        entries[most].fail(Message("[%1] may have at most %2 entries", {std::string(table), most}));
    return entries;
}

Idea ideaOfConstraint(std::size_t index) {
    constexpr std::array ideas{Idea::Reaction, Idea::Support, Idea::Friction, Idea::Work};
    return ideas.at(index % ideas.size());
}

} // namespace clab
