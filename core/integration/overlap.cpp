#include "core/integration/overlap.h"

#include "core/integration/dead_centre.h"
#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/integration/redundancy.h"

#include <algorithm>

namespace clab {

std::vector<std::size_t> removeOverlaps(Dynamics& dynamics, Projection& projection, State& state,
                                        std::span<const std::size_t> touching) {
    constexpr std::size_t mostPivotsOfEach = 20;
    const auto leeway = [&](std::size_t c) { return toleranceOf(dynamics, {Guard::Kind::Touch, c}) / 4; };
    if (std::ranges::none_of(touching, [&](std::size_t c) { return dynamics.gaps()[c] < -leeway(c); }))
        return {};

    State moved = state;
    std::vector<std::size_t> entered;
    const auto isHeld = [&](std::size_t c) {
        return moved.phase.contacts[c] == Contact::Closed &&
               !moved.phase.isRedundant(dynamics.equations().rowsOf(c).first);
    };
    markRedundancy(dynamics, moved);
    for (std::size_t pivots = 0; pivots < mostPivotsOfEach * touching.size(); ++pivots) {
        const std::vector<double> slacks = projection.foresee(moved);
        // A wall that pulls does no harm, unless it is a lever.
        const auto wrong = std::ranges::find_if(touching, [&](std::size_t c) {
            return dynamics.constraints()[c].restrictsPosition() &&
                   (isHeld(c) ? slacks[c] < 0 && isNearDeadCentre(dynamics, moved)
                              : slacks[c] < -leeway(c) && std::ranges::count(entered, c) == 0);
        });
        if (wrong == touching.end())
            break;
        if (isHeld(*wrong)) {
            open(moved, *wrong);
            std::erase(entered, *wrong);
        } else {
            moved.phase.contacts[*wrong] = Contact::Closed;
            entered.push_back(*wrong);
        }
        markRedundancy(dynamics, moved, entered);
    }
    projection.applyToPositions(moved);
    state.values = moved.values;
    dynamics.evaluate(state);

    std::vector<std::size_t> lifted;
    std::ranges::copy_if(touching, std::back_inserter(lifted), [&](std::size_t c) {
        return state.phase.contacts[c] == Contact::Closed && moved.phase.contacts[c] == Contact::Open &&
               dynamics.gaps()[c] > leeway(c);
    });
    return lifted;
}

} // namespace clab
