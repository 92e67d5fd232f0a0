#include "core/integration/event_handler.h"

#include "core/integration/guards.h"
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

bool contains(const std::vector<std::size_t>& list, std::size_t item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

/// −1, 0 or 1.
int signOfSpeed(const Dynamics& dynamics, std::size_t row) {
    const double noise = negligible * dynamics.rowSpeedScale(row);
    return dynamics.rowSpeed(row) > noise ? 1 : dynamics.rowSpeed(row) < -noise ? -1 : 0;
}

bool slips(const Dynamics& dynamics, std::size_t constraint) {
    const Block& rows = dynamics.equations().rowsOf(constraint);
    for (std::size_t row = rows.first + 1; row < rows.end(); ++row)
        if (signOfSpeed(dynamics, row) != 0)
            return true;
    return false;
}

void addEvent(State& state, const std::string& name) {
    if (!name.empty())
        state.events.push_back(name);
}

} // namespace

void EventHandler::start(State& state) {
    state.phase.contacts.assign(m_dynamics.constraints().size(), Contact::Open);
    state.phase.sides.assign(m_dynamics.equations().switches().size(), 1);
    m_before.clear();
    enforceMode(state);
    prepareStart(m_dynamics, m_projection, state);
    state.startEnergy = m_dynamics.energy();
    resolve(state, {});
    state.events.clear();
    for (const std::size_t c : m_struck)
        addEvent(state, std::get<OneSided>(m_dynamics.constraints()[c].kind).impactEvent);
}

void EventHandler::resume(State& state, std::optional<Guard> fired) {
    m_before = state.phase.contacts;
    if (fired && fired->kind == Guard::Kind::Exit)
        takeExit(state, fired->index);
    resolve(state, fired);
    nameEvents(state);
}

void EventHandler::takeExit(State& state, std::size_t exit) {
    const Equations::Exit& taken = m_dynamics.equations().modes()[state.phase.mode].exits[exit];
    addEvent(state, taken.event);
    if (taken.to < 0)
        state.ended = true;
    else
        state.phase.mode = taken.to;
    enforceMode(state);
}

void EventHandler::enforceMode(State& state) const {
    const Equations::Mode& mode = m_dynamics.equations().modes()[state.phase.mode];
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c)
        if (m_dynamics.constraints()[c].isEquality())
            state.phase.contacts[c] = mode.enforces[c] ? Contact::Closed : Contact::Open;
}

void EventHandler::resolve(State& state, std::optional<Guard> fired) {
    constexpr std::size_t mostTurns = 100;
    const bool hasSwitches = !m_dynamics.equations().switches().empty();
    m_struck.clear();
    for (std::size_t turn = 0; turn < mostTurns; ++turn, fired.reset()) {
        if (hasSwitches)
            crossSwitches(m_dynamics, state, fired, m_resting);
        // An impact may send the motion back over a switch.
        if (resolveTouches(state, fired) && hasSwitches && crossSwitches(m_dynamics, state, {}, m_resting))
            continue;
        classifyBySpeed(state, fired);
        solve(state);
        if (m_projection.apply(state) > 0)
            solve(state);
        pivot(state);
        const std::optional<std::size_t> exit = violatedExit();
        if (!exit || state.ended)
            return;
        takeExit(state, *exit);
    }
    throw WorkError(Message("the model switches between its modes without end"));
}

bool EventHandler::touches(const State& state, std::size_t constraint) {
    constexpr double ofSize = 2e-12;
    const double gap = m_dynamics.gaps()[constraint];
    return m_before.empty() ? gap <= 0 || startsOn(m_dynamics, state, constraint, negligible)
                            : gap <= ofSize * m_dynamics.gapScale(constraint, 1);
}

/// Finds the walls that are touched, and strikes those that are approached. Returns whether there was an impact.
bool EventHandler::resolveTouches(State& state, std::optional<Guard> fired) {
    m_dynamics.evaluate(state);
    m_touching.clear();
    bool strikes = false;
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        if (!m_dynamics.constraints()[c].is<OneSided>())
            continue;
        const bool arrived = fired == Guard{Guard::Kind::Touch, c};
        if (state.phase.contacts[c] == Contact::Open && !arrived && !touches(state, c))
            continue;
        m_touching.push_back(c);
        const int speed = signOfSpeed(m_dynamics, m_dynamics.equations().rowsOf(c).first);
        strikes = strikes || arrived || speed < 0 || (speed == 0 && slips(m_dynamics, c));
        if (arrived)
            m_struck.push_back(c);
    }
    if (!strikes)
        return false;
    leaveWalls(state);
    m_impact.apply(state, m_touching, m_struck);
    return true;
}

/// An event is found a little inside its wall where the approach is slow.
void EventHandler::leaveWalls(State& state) {
    const auto isInside = [this](std::size_t c) {
        return m_dynamics.gaps()[c] < -toleranceOf(m_dynamics, {Guard::Kind::Touch, c}) / 4;
    };
    if (std::ranges::none_of(m_touching, isInside))
        return;
    const Phase phase = state.phase;
    std::vector<std::size_t> entered;
    std::ranges::copy_if(m_touching, std::back_inserter(entered), isInside);
    for (const std::size_t c : entered)
        state.phase.contacts[c] = Contact::Closed;
    markRedundancy(m_dynamics, state, entered);
    m_projection.applyToPositions(state);
    state.phase = phase;
}

/// Where there is a speed against a contact it decides, and so does the guard that fired. Forces decide the rest.
void EventHandler::classifyBySpeed(State& state, std::optional<Guard> fired) {
    m_dynamics.evaluate(state);
    m_undecided.clear();
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        const bool hasFriction = m_dynamics.constraints()[c].is<Friction>();
        if (!hasFriction && !contains(m_touching, c))
            continue;
        // A gap that only let a blow pass is left to close by itself, as closing it here would add energy.
        const bool isApart = !hasFriction && !m_before.empty() && m_before[c] == Contact::Open &&
                             fired != Guard{Guard::Kind::Touch, c} &&
                             m_dynamics.gaps()[c] > toleranceOf(m_dynamics, {Guard::Kind::Touch, c});
        const auto has = [&](Guard::Kind kind) { return fired == Guard{kind, c}; };
        const int speed =
            has(Guard::Kind::SlipStops) ? 0 : signOfSpeed(m_dynamics, m_dynamics.equations().rowsOf(c).first);
        Contact& contact = state.phase.contacts[c];
        if (has(Guard::Kind::Release) || has(Guard::Kind::SlipForward) || speed > 0 || isApart ||
            slips(m_dynamics, c)) {
            contact = hasFriction ? Contact::SlidingForward : Contact::Open;
        } else if (has(Guard::Kind::SlipBackward) || (hasFriction && speed < 0)) {
            contact = Contact::SlidingBackward;
        } else {
            contact = Contact::Closed;
            m_undecided.push_back(c);
        }
    }
}

/// Murty's rule: switch the first contact that is wrong, and solve again.
void EventHandler::pivot(State& state) {
    constexpr int mostPivots = 1000;
    const double energy = m_dynamics.energy();
    for (int pivots = 0; pivots < mostPivots; ++pivots, solve(state)) {
        if (std::ranges::any_of(m_undecided, [&](std::size_t c) { return correctContact(state, c); }) ||
            std::ranges::any_of(m_resting, [&](std::size_t c) { return correctSwitch(state, c); }))
            continue;
        if (std::abs(m_dynamics.energy() - energy) > 1e-9 * (state.scales.energy + std::abs(energy)) &&
            state.scales.energy + std::abs(energy) > 0)
            throw WorkError(
                Message("the motion comes to rest against a step of the potential energy; make that a wall"));
        return;
    }
    throw WorkError(m_resting.empty()
                        ? Message("no set of contacts is consistent with the forces here")
                        : Message("a force jumps to and fro here, and no part of it holds the motion still"));
}

/// Whether the forces take the motion off the `side` of a constraint that does not hold it.
bool EventHandler::isEntered(std::size_t constraint, double side) const {
    const std::size_t row = m_dynamics.equations().rowsOf(constraint).first;
    const double parting = side * m_dynamics.rowAcceleration(row);
    const double norm = m_dynamics.rowNorm(row);
    return parting < 0 && parting < -negligible * m_dynamics.multiplierScale(row) * norm * norm;
}

/// Changes a contact if it is wrong, and returns whether it was.
bool EventHandler::correctContact(State& state, std::size_t constraint) {
    Contact& contact = state.phase.contacts[constraint];
    const Contact before = contact;
    const std::size_t row = m_dynamics.equations().rowsOf(constraint).first;
    const double force = m_dynamics.multiplier(row);
    const double limit = m_dynamics.coefficient(m_dynamics.equations().dynamics().staticLimit[constraint]);
    const auto isBelowZero = [&](double value, Guard::Kind kind) {
        return value < 0 && value < -toleranceOf(m_dynamics, {kind, constraint});
    };
    if (contact != Contact::Closed)
        contact = isEntered(constraint, isSliding(contact) ? direction(contact) : 1) ? Contact::Closed : contact;
    else if (m_dynamics.constraints()[constraint].is<OneSided>())
        contact =
            isBelowZero(state.phase.isRedundant(row) ? -gapOf(m_dynamics, constraint) : force, Guard::Kind::Release)
                ? Contact::Open
                : contact;
    else if (isBelowZero(limit + force, Guard::Kind::SlipForward))
        contact = Contact::SlidingForward;
    else if (isBelowZero(limit - force, Guard::Kind::SlipBackward))
        contact = Contact::SlidingBackward;
    return contact != before;
}

/// The same for a switch, which closes if the forces of both its sides lead onto it.
bool EventHandler::correctSwitch(State& state, std::size_t constraint) {
    Contact& contact = state.phase.contacts[constraint];
    double& side = state.phase.sides[m_dynamics.equations().switchOf(constraint)];
    const std::size_t row = m_dynamics.equations().rowsOf(constraint).first;
    if (contact == Contact::Open) {
        if (!isEntered(constraint, side))
            return false;
        side = -side;
        solve(state);
        contact = isEntered(constraint, side) ? Contact::Closed : Contact::Open;
        return true;
    }
    const auto pulls = [&] {
        return side * m_dynamics.multiplier(row) < -toleranceOf(m_dynamics, {Guard::Kind::Returns, constraint});
    };
    if (state.phase.isRedundant(row) || pulls()) {
        contact = Contact::Open;
        return true;
    }
    const std::vector<double> held(m_dynamics.accelerations().begin(), m_dynamics.accelerations().end());
    side = -side;
    solve(state);
    if (pulls()) {
        contact = Contact::Open;
        return true;
    }
    // Both sides give the same motion if the jump lies across the switch, as that of dry friction or a corner does.
    for (std::size_t i = 0; i < held.size(); ++i)
        if (std::abs(m_dynamics.accelerations()[i] - held[i]) >
            1e-8 * (m_dynamics.accelerationScale(i) + std::abs(held[i])))
            throw WorkError(Message("a force jumps to and fro here, and no part of it holds the motion still"));
    side = -side;
    solve(state);
    return false;
}

std::optional<std::size_t> EventHandler::violatedExit() const {
    for (std::size_t exit = 0; exit < m_dynamics.mode().exits.size(); ++exit)
        if (m_dynamics.coefficient(m_dynamics.equations().dynamics().firstExit + exit) <
            -toleranceOf(m_dynamics, {Guard::Kind::Exit, exit}))
            return exit;
    return {};
}

void EventHandler::nameEvents(State& state) const {
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        const auto* wall = m_dynamics.constraints()[c].as<OneSided>();
        const auto* friction = m_dynamics.constraints()[c].as<Friction>();
        const Contact was = m_before[c];
        const Contact now = state.phase.contacts[c];
        if (wall != nullptr && contains(m_struck, c))
            addEvent(state, wall->impactEvent);
        else if (wall != nullptr && was == Contact::Closed && now != was)
            addEvent(state, wall->releaseEvent);
        else if (friction != nullptr && was == Contact::Closed && isSliding(now))
            addEvent(state, friction->slipEvent);
        else if (friction != nullptr && isSliding(was) && now != was)
            addEvent(state, isSliding(now) ? friction->reverseEvent : friction->gripEvent);
    }
}

void EventHandler::solve(State& state) {
    if (!markRedundancy(m_dynamics, state))
        throw WorkError(whyUnsolvable(m_dynamics));
}

} // namespace clab
