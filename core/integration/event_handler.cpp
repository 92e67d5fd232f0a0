#include "core/integration/event_handler.h"

#include "core/integration/contact_events.h"
#include "core/integration/dead_centre.h"
#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/integration/modes.h"
#include "core/integration/overlap.h"
#include "core/integration/redundancy.h"
#include "core/integration/scales.h"
#include "core/integration/singularity.h"
#include "core/integration/start.h"
#include "core/integration/switching.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

/// −1, 0 or 1.
int signOfSpeed(const Dynamics& dynamics, std::size_t row) {
    const double noise = negligible * dynamics.rowSpeedScale(row);
    return dynamics.rowSpeed(row) > noise ? 1 : dynamics.rowSpeed(row) < -noise ? -1 : 0;
}

bool slipsThoughRough(const Dynamics& dynamics, std::size_t constraint) {
    const Block rows = dynamics.equations().slipsOf(constraint);
    for (std::size_t row = rows.first; row < rows.end() && dynamics.constraints()[constraint].isRough(); ++row)
        if (signOfSpeed(dynamics, row) != 0)
            return true;
    return false;
}

} // namespace

void EventHandler::start(State& state, const std::optional<Start>& other) {
    const Equations& equations = m_dynamics.equations();
    m_before = state.phase = firstPhase(equations);
    m_isStart = true;
    if (std::ranges::any_of(equations.constraints(),
                            [](const Constraint& c) { return c.friction.coulomb.has_value(); }))
        state.friction = {std::vector(equations.constraints().size(), Tangential{1, 0}),
                          std::vector(equations.constraints().size(), 0.0)};
    prepareStart(m_dynamics, m_projection, state);
    if (other)
        replaceStart(m_dynamics, m_projection, state, *other);
    state.startEnergy = m_dynamics.energy();
    resolve(state, {});
    state.events.clear();
    nameContactEvents(equations, m_before, m_struck, {}, state);
}

void EventHandler::resume(State& state, std::optional<Guard> fired) {
    m_before = state.phase;
    m_isStart = false;
    settleModes(m_dynamics, state, fired);
    resolve(state, fired);
    nameContactEvents(m_dynamics.equations(), m_before, m_struck, m_stopped, state);
}

void EventHandler::resolve(State& state, std::optional<Guard> fired) {
    constexpr std::size_t mostTurns = 100;
    const bool hasSwitches = !m_dynamics.equations().switches().empty();
    m_struck.clear();
    m_stopped.clear();
    for (std::size_t turn = 0; turn < mostTurns; ++turn, fired.reset()) {
        if (hasSwitches)
            crossSwitches(m_dynamics, state, fired, m_undecided.switches);
        // An impact may send the motion back over a switch.
        if (resolveTouches(state, fired) && hasSwitches && crossSwitches(m_dynamics, state, {}, m_undecided.switches))
            continue;
        classifyBySpeed(state, fired);
        if (!markRedundancy(m_dynamics, state) && m_dynamics.outcome() != MultiplierSolver::Outcome::Solved)
            throw WorkError(whyUnsolvable(m_dynamics));
        if (isNearDeadCentre(m_dynamics, state))
            holdFewestWalls(state);
        if (m_projection.apply(state) > 0 && fired &&
            (fired->kind == Guard::Kind::Release || fired->kind == Guard::Kind::Slips))
            markRedundancy(m_dynamics, state);
        chooseContacts(m_dynamics, state, m_undecided, fired);
        if (m_dynamics.equations().exits().empty() || state.ended || !settleModes(m_dynamics, state))
            return;
    }
    throw WorkError(Message("the model switches between its modes without end"));
}

bool EventHandler::touches(const State& state, std::size_t constraint) {
    constexpr double ofSize = 2e-12;
    const double gap = m_dynamics.gaps()[constraint];
    return m_isStart ? gap <= 0 || startsOn(m_dynamics, state, constraint, negligible)
                     : gap <= ofSize * m_dynamics.gapScale(constraint, 1);
}

/// Finds the walls that are touched, and strikes those that are approached. Returns whether there was an impact.
bool EventHandler::resolveTouches(State& state, std::optional<Guard> fired) {
    m_dynamics.evaluate(state);
    m_touching.clear();
    m_lifted.clear();
    bool strikes = false;
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        if (!m_dynamics.constraints()[c].is<OneSided>() || state.phase.contacts[c] == Contact::Absent)
            continue;
        const bool arrived = fired == Guard{Guard::Kind::Touch, c};
        if (state.phase.contacts[c] == Contact::Open && !arrived && !touches(state, c))
            continue;
        m_touching.push_back(c);
        const int speed = signOfSpeed(m_dynamics, m_dynamics.equations().rowsOf(c).first);
        strikes = strikes || arrived || speed < 0 || (speed == 0 && slipsThoughRough(m_dynamics, c));
        if (arrived)
            m_struck.push_back(c);
    }
    if (!strikes)
        return false;
    m_lifted = removeOverlaps(m_dynamics, m_projection, state, m_touching);
    m_impact.apply(state, m_touching, m_struck);
    return true;
}

/// Where there is a speed against a contact it decides, and so does the guard that fired. Forces decide the rest.
void EventHandler::classifyBySpeed(State& state, std::optional<Guard> fired) {
    m_dynamics.evaluate(state);
    m_undecided = {.switches = std::move(m_undecided.switches)};
    for (const std::size_t c : m_touching)
        classifyWall(state, c, fired);
    renewSlipScales(m_dynamics, state);
    for (std::size_t c = 0; c < m_dynamics.equations().system().constraints().size(); ++c)
        if (state.phase.contacts[c] == Contact::Closed)
            classifyGrip(state, c, fired);
}

void EventHandler::classifyWall(State& state, std::size_t constraint, std::optional<Guard> fired) {
    const auto has = [&](Guard::Kind kind) { return fired == Guard{kind, constraint}; };
    // A gap that only let a blow pass is left to close by itself, as closing it here would add energy.
    const bool isApart = m_before.contacts[constraint] == Contact::Open
                             ? !has(Guard::Kind::Touch) && m_dynamics.gaps()[constraint] >
                                                               toleranceOf(m_dynamics, {Guard::Kind::Touch, constraint})
                             : std::ranges::count(m_lifted, constraint) > 0;
    const bool isReleased = has(Guard::Kind::Parts) || (has(Guard::Kind::Release) && state.friction.directions.empty());
    if (isReleased || isApart || slipsThoughRough(m_dynamics, constraint) ||
        signOfSpeed(m_dynamics, m_dynamics.equations().rowsOf(constraint).first) > 0)
        return open(state, constraint);
    state.phase.contacts[constraint] = Contact::Closed;
    m_undecided.walls.push_back(constraint);
}

/// Before the state is put onto them, as that is where rounding would be magnified.
void EventHandler::holdFewestWalls(State& state) {
    State fewer = state;
    for (const std::size_t c : m_undecided.walls)
        if (m_before.contacts[c] != Contact::Closed)
            open(fewer, c);
    if (markRedundancy(m_dynamics, fewer)) // a body without mass needs them
        state = std::move(fewer);
    chooseContacts(m_dynamics, state, m_undecided, {});
    for (const std::size_t c : idleWalls(m_dynamics, state)) {
        open(state, c);
        std::erase(m_undecided.walls, c);
    }
    solvePhase(m_dynamics, state);
}

void EventHandler::classifyGrip(State& state, std::size_t constraint, std::optional<Guard> fired) {
    const auto has = [&](Guard::Kind kind) { return fired == Guard{kind, constraint}; };
    const Grip was = m_before.grips[constraint];
    // The points of a body stop together, but not equally fast. One that slides in a plane may only have turned.
    const bool isStop = fired && fired->kind == Guard::Kind::SlipStops;
    const bool hasSurelyStopped = has(Guard::Kind::SlipStops) &&
                                  (was == Grip::BreaksAway || m_dynamics.equations().slipsOf(constraint).size == 1);
    close(m_dynamics, state, constraint, hasSurelyStopped ? Range::largest : (isStop ? 30 : 1) * negligible);
    if (!m_dynamics.constraints()[constraint].friction.coulomb || state.phase.grips[constraint] == Grip::None)
        return;

    const bool sticks = state.phase.grips[constraint] == Grip::Sticks || hasSurelyStopped;
    if (was == Grip::BreaksAway && m_struck.empty() && !has(Guard::Kind::SlipStops) && !has(Guard::Kind::Veers)) {
        state.phase.grips[constraint] = was;
        state.friction.directions[constraint] = m_dynamics.friction().directions[constraint];
        if (sticks)
            m_undecided.yielded.push_back(constraint);
    } else if (sticks) {
        state.phase.grips[constraint] = Grip::Sticks;
        m_stopped.push_back(constraint);
    }
    if (sticks)
        m_undecided.grips.push_back(constraint);
}

} // namespace clab
