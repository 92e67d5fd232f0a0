#include "core/integration/modes.h"

#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/support/errors.h"

namespace clab {
namespace {

/// The first guard of a transition that keeps it from being taken, or nothing if it is due. One that starts at 0
/// fires at its whole tolerance, so half of that decides here.
std::optional<std::size_t> guardToWatch(const Dynamics& dynamics, std::size_t exit, std::size_t fallen) {
    const Values guards = dynamics.coefficients(dynamics.equations().exits()[exit].guards);
    std::optional<std::size_t> undefined;
    for (std::size_t i = 0; i < guards.size(); ++i) {
        if (i != fallen && guards[i] >= -toleranceOf(dynamics, {Guard::Kind::Exit, exit}) / 2)
            return i;
        undefined = std::isnan(guards[i]) ? i : undefined;
    }
    return undefined;
}

void take(const Dynamics& dynamics, State& state, std::size_t index) {
    const Equations::Exit& exit = dynamics.equations().exits()[index];
    const Transition& transition = dynamics.equations().system().transitions()[index];
    if (exit.to < 0 && !transition.failure.empty())
        throw WorkError(transition.failure);
    if (!transition.event.empty() && std::ranges::count(state.events, transition.event) == 0)
        state.events.push_back(transition.event);
    for (std::size_t i = 0; i < exit.reset.size(); ++i)
        state.values[exit.reset[i]] = dynamics.coefficient(exit.newValues[i]);
    state.ended = state.ended || exit.to < 0;
    const std::vector<System::Mode>& modes = dynamics.equations().system().modes();
    for (std::size_t i = exit.to < 0 ? modes.size() : modes[exit.to].family;
         i < modes.size() && modes[i].family == modes[exit.to].family; ++i)
        state.phase.modes[i] = static_cast<int>(i) == exit.to ? 1 : 0;
}

/// Takes one transition in each family that has one due. Returns the last, if any.
std::optional<std::size_t> takeDue(const Dynamics& dynamics, State& state, std::optional<Guard> fired) {
    const std::vector<Equations::Exit>& exits = dynamics.equations().exits();
    std::optional<std::size_t> taken;
    for (std::size_t i = 0; i < exits.size() && !state.ended; ++i) {
        std::size_t& watched = state.phase.watched[i];
        const std::size_t fallen = fired == Guard{Guard::Kind::Exit, i} ? watched : Phase::unwatched;
        watched = Phase::unwatched;
        if (const int from = exits[i].from; from >= 0 && dynamics.phase().modes[from] * state.phase.modes[from] == 0)
            continue;
        watched = guardToWatch(dynamics, i, fallen).value_or(Phase::unwatched);
        if (watched == Phase::unwatched)
            take(dynamics, state, *(taken = i));
    }
    return taken;
}

void updateConstraints(const Dynamics& dynamics, State& state) {
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const bool exists = dynamics.coefficient(dynamics.layout().during[c]) > 0;
        if (exists == (state.phase.contacts[c] != Contact::Absent))
            continue;
        open(state, c);
        if (!exists || dynamics.constraints()[c].isEquality())
            state.phase.contacts[c] = exists ? Contact::Closed : Contact::Absent;
    }
}

} // namespace

Phase firstPhase(const Equations& equations) {
    Phase phase{.watched = std::vector(equations.exits().size(), Phase::unwatched),
                .contacts = std::vector(equations.constraints().size(), Contact::Absent),
                .grips = std::vector(equations.constraints().size(), Grip::None),
                .sides = std::vector(equations.switches().size(), 1.0)};
    for (const System::Mode& mode : equations.system().modes())
        phase.modes.push_back(mode.family == phase.modes.size() ? 1 : 0);
    return phase;
}

bool settleModes(Dynamics& dynamics, State& state, std::optional<Guard> fired) {
    const std::size_t mostRounds = 100 + dynamics.equations().system().modes().size();
    auto failure = Message("the model switches between its modes without end");
    for (std::size_t round = 0; round < mostRounds; ++round, fired.reset()) {
        dynamics.evaluate(state);
        const std::optional<std::size_t> taken = takeDue(dynamics, state, fired);
        if (!taken) {
            updateConstraints(dynamics, state);
            dynamics.adopt(state);
            return round > 0;
        }
        if (const Message& own = dynamics.equations().system().transitions()[*taken].failure; !own.empty())
            failure = own;
    }
    throw WorkError(failure);
}

} // namespace clab
