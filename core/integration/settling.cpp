#include "core/integration/settling.h"

#include "core/integration/impact.h"
#include "core/integration/redundancy.h"
#include "core/integration/singularity.h"
#include "core/integration/start.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

using Kind = Constraint::Kind;

/// A gap or a speed below this share of its terms counts as none.
constexpr double negligible = 1e-10;

bool contains(const std::vector<std::size_t>& list, std::size_t item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

bool is(std::optional<Guard> fired, Guard::Kind kind, std::size_t index) {
    return fired && fired->kind == kind && fired->index == index;
}

bool slips(const Dynamics& dynamics, std::size_t constraint) {
    const Block& rows = dynamics.equations().rowsOf(constraint);
    for (std::size_t row = rows.first + 1; row < rows.end(); ++row)
        if (std::abs(dynamics.rowSpeed(row)) > negligible * dynamics.rowSpeedScale(row))
            return true;
    return false;
}

void addEvent(State& state, const std::string& name) {
    if (!name.empty())
        state.events.push_back(name);
}

} // namespace

void Settling::start(State& state) {
    state.phase.contacts.assign(m_dynamics.constraints().size(), Contact::Open);
    enforceMode(state);
    if (m_dynamics.equations().system().fitsStart())
        fitStart(m_dynamics, m_projection, state);
    checkStart(m_dynamics, state);
    state.startEnergy = m_dynamics.energy();
    settle(state, {});
    state.events.clear();
    for (const std::size_t c : m_struck)
        addEvent(state, m_dynamics.constraints()[c].oneSided.impactEvent);
}

void Settling::resume(State& state, std::optional<Guard> fired) {
    const Phase before = state.phase;
    if (fired && fired->kind == Guard::Kind::Exit)
        takeExit(state, fired->index);
    settle(state, fired);
    nameEvents(state, before);
}

void Settling::takeExit(State& state, std::size_t exit) {
    const Equations::Exit& taken = m_dynamics.equations().modes()[state.phase.mode].exits[exit];
    addEvent(state, taken.event);
    if (taken.to < 0)
        state.ended = true;
    else
        state.phase.mode = taken.to;
    enforceMode(state);
}

void Settling::enforceMode(State& state) const {
    const Equations::Mode& mode = m_dynamics.equations().modes()[state.phase.mode];
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        const Kind kind = m_dynamics.constraints()[c].kind;
        if (kind == Kind::Position || kind == Kind::Velocity)
            state.phase.contacts[c] = mode.enforces[c] ? Contact::Closed : Contact::Open;
    }
}

void Settling::settle(State& state, std::optional<Guard> fired) {
    m_struck.clear();
    for (std::size_t visited = 0; visited <= m_dynamics.equations().modes().size(); ++visited) {
        resolveTouches(state, fired);
        classifyBySpeed(state, fired);
        markRedundancy(m_dynamics, state);
        m_projection.apply(state.time, state.values);
        pivot(state);
        const std::optional<std::size_t> exit = violatedExit();
        if (!exit || state.ended)
            return;
        takeExit(state, *exit);
        fired.reset();
    }
    throw WorkError(say("the model switches between its modes without end"));
}

/// Closes every wall that is touched and not being left, and strikes those that are approached.
void Settling::resolveTouches(State& state, std::optional<Guard> fired) {
    m_dynamics.adopt(state);
    m_dynamics.evaluate(state.time, state.values);
    m_touching.clear();
    std::vector<std::size_t> struck;
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        if (m_dynamics.constraints()[c].kind != Kind::OneSided)
            continue;
        const std::size_t row = m_dynamics.equations().rowsOf(c).first;
        const bool arrived = is(fired, Guard::Kind::Touch, c);
        const bool wasOpen = state.phase.contacts[c] == Contact::Open;
        const double speed = m_dynamics.rowSpeed(row) / m_dynamics.rowSpeedScale(row);
        if (wasOpen && !arrived && !(m_dynamics.gaps()[c] <= negligible * m_dynamics.gapScale(c)))
            continue;
        m_touching.push_back(c);
        if (!wasOpen || (!arrived && speed > negligible))
            continue;
        if (arrived || speed < -negligible || gripsAtOnce(state, c))
            struck.push_back(c);
        else if (slips(m_dynamics, c))
            m_touching.pop_back();
    }
    for (const std::size_t c : m_touching) {
        const std::size_t row = m_dynamics.equations().rowsOf(c).first;
        if (contains(struck, c) || m_dynamics.rowSpeed(row) <= negligible * m_dynamics.rowSpeedScale(row))
            state.phase.contacts[c] = Contact::Closed;
    }
    if (struck.empty())
        return;
    markRedundancy(m_dynamics, state, struck);
    m_projection.applyToPositions(state.time, state.values);
    applyImpact(m_dynamics, state, struck, m_touching);
    m_struck.insert(m_struck.end(), struck.begin(), struck.end());
}

/// A rough wall that a slipping body is pressed onto takes the slip away, as an impact without rebound does.
bool Settling::gripsAtOnce(const State& state, std::size_t constraint) {
    if (!slips(m_dynamics, constraint))
        return false;
    State free = state;
    solve(free);
    return m_dynamics.rowAcceleration(m_dynamics.equations().rowsOf(constraint).first) < 0;
}

/// Where there is a speed against a contact it decides, and so does the guard that fired. Forces decide the rest.
void Settling::classifyBySpeed(State& state, std::optional<Guard> fired) {
    m_dynamics.evaluate(state.time, state.values);
    m_undecided.clear();
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        const bool hasFriction = m_dynamics.constraints()[c].kind == Kind::Friction;
        if (!hasFriction && !contains(m_touching, c))
            continue;
        const std::size_t row = m_dynamics.equations().rowsOf(c).first;
        const double speed =
            is(fired, Guard::Kind::SlipStops, c) ? 0 : m_dynamics.rowSpeed(row) / m_dynamics.rowSpeedScale(row);
        Contact& contact = state.phase.contacts[c];
        if (is(fired, Guard::Kind::Release, c) || is(fired, Guard::Kind::SlipForward, c) || speed > negligible) {
            contact = hasFriction ? Contact::SlidingForward : Contact::Open;
        } else if (is(fired, Guard::Kind::SlipBackward, c) || (hasFriction && speed < -negligible)) {
            contact = Contact::SlidingBackward;
        } else {
            contact = Contact::Closed;
            m_undecided.push_back(c);
        }
    }
}

/// Murty's rule: switch the first contact that is wrong, and solve again.
void Settling::pivot(State& state) {
    constexpr int mostPivots = 1000;
    for (int pivots = 0; pivots < mostPivots; ++pivots) {
        solve(state);
        const auto switchIfWrong = [&](std::size_t c) {
            const std::optional<Contact> better = betterContact(c);
            state.phase.contacts[c] = better.value_or(state.phase.contacts[c]);
            return better.has_value();
        };
        if (std::none_of(m_undecided.begin(), m_undecided.end(), switchIfWrong))
            return;
    }
    throw WorkError(say("no set of contacts is consistent with the forces here"));
}

std::optional<Contact> Settling::betterContact(std::size_t constraint) {
    const Contact contact = m_dynamics.phase().contacts[constraint];
    const auto violated = [&](Guard::Kind kind) { return readGuard(m_dynamics, {kind, constraint}).violated(); };
    if (contact != Contact::Closed) {
        const std::size_t row = m_dynamics.equations().rowsOf(constraint).first;
        const double parting = m_dynamics.rowAcceleration(row) * (isSliding(contact) ? direction(contact) : 1);
        return parting < -negligible * m_dynamics.rowNorm(row) ? std::optional(Contact::Closed) : std::nullopt;
    }
    if (m_dynamics.constraints()[constraint].kind == Kind::OneSided)
        return violated(Guard::Kind::Release) ? std::optional(Contact::Open) : std::nullopt;
    if (violated(Guard::Kind::SlipForward))
        return Contact::SlidingForward;
    if (violated(Guard::Kind::SlipBackward))
        return Contact::SlidingBackward;
    return {};
}

std::optional<std::size_t> Settling::violatedExit() {
    for (std::size_t exit = 0; exit < m_dynamics.mode().exits.size(); ++exit)
        if (readGuard(m_dynamics, {Guard::Kind::Exit, exit}).violated())
            return exit;
    return {};
}

void Settling::nameEvents(State& state, const Phase& before) const {
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c) {
        const Constraint& constraint = m_dynamics.constraints()[c];
        const Contact was = before.contacts[c];
        const Contact now = state.phase.contacts[c];
        if (contains(m_struck, c))
            addEvent(state, constraint.oneSided.impactEvent);
        else if (was == now)
            continue;
        else if (was == Contact::Closed)
            addEvent(state, isSliding(now) ? constraint.friction.slipEvent : constraint.oneSided.releaseEvent);
        else if (isSliding(was))
            addEvent(state, isSliding(now) ? constraint.friction.reverseEvent : constraint.friction.gripEvent);
    }
}

void Settling::solve(State& state) {
    markRedundancy(m_dynamics, state);
    const bool solved = state.phase.redundantRows.empty() ? m_dynamics.outcome() == MultiplierSolver::Outcome::Solved
                                                          : m_dynamics.solve(state.time, state.values);
    if (!solved)
        throw WorkError(whyUnsolvable(m_dynamics));
}

} // namespace clab
