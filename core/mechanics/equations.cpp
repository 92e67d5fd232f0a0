#include "core/mechanics/equations.h"

#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <functional>

namespace clab {
namespace {

Expressions startingValues(const System& system) {
    Expressions values = each(system.freedoms(), &System::Freedom::start);
    values.resize(system.coordinateCount());
    append(values, each(system.freedoms(), &System::Freedom::startRate));
    append(values, {0, 0, 0}); // the ledger
    append(values, each(system.channels().memories(), &Channels::Memory::start));
    append(values, each(system.channels().windings(), &Channels::Winding::start));
    return values;
}

/// The constraints, and the guards that say where they end.
Expressions geometryOf(const System& system) {
    Expressions rules = each(system.constraints(), &Constraint::rule);
    for (const Constraint& constraint : system.constraints())
        rules.insert(rules.end(), constraint.slips().begin(), constraint.slips().end());
    append(rules, each(system.transitions(), &Transition::guard));
    return rules;
}

Expressions forcesOf(const System& system) {
    Expressions forces{system.potential()};
    for (const System::Freedom& freedom : system.freedoms())
        append(forces, {freedom.applied, freedom.drag});
    for (const Constraint& constraint : system.constraints()) {
        if (const auto* wall = constraint.as<OneSided>())
            forces.push_back(wall->restitution);
        if (const auto* friction = constraint.as<Friction>())
            append(forces, {friction->staticLimit, friction->kineticForce});
    }
    return forces;
}

/// 1 in the modes that have this constraint.
Expression modesOf(const Constraint& constraint) {
    if (const auto* equality = constraint.as<PositionEquality>())
        return equality->during;
    const auto* equality = constraint.as<VelocityEquality>();
    return equality != nullptr ? equality->during : 1;
}

int indexOfSymbol(const Expressions& symbols, const Expression& symbol) {
    const auto found =
        std::find_if(symbols.begin(), symbols.end(), [&](const auto& s) { return s.id() == symbol.id(); });
    return static_cast<int>(found - symbols.begin());
}

} // namespace

Equations::Equations(System system) : m_system(std::move(system)), m_smooth(m_system) {
    if (m_system.modes().empty())
        m_system.mode("always");
    layOutVariables();
    listChannels();
    for (std::size_t index = 0; index < m_system.modes().size(); ++index)
        m_modes.push_back(compileMode(index));
    m_start = Tape(m_system.parameters().symbols(), {}, startingValues(m_system));
    m_requirements = Tape(m_system.parameters().symbols(), {},
                          each(m_system.parameters().requirements(), &Parameters::Requirement::margin));

    m_curves.state = {1, m_state.size};
    m_curves.accelerations = {m_curves.state.end(), m_state.velocity.size};
    m_curves.multipliers = {m_curves.accelerations.end(), m_dynamics.b.size};
    m_curves.reactionPower = m_curves.multipliers.end();
}

void Equations::layOutVariables() {
    const auto& freedoms = m_system.freedoms();
    Expressions state = each(freedoms, [](const auto& freedom) { return freedom.symbols.value; });
    state.resize(m_system.coordinateCount());
    m_state.position = {0, state.size()};
    m_state.velocity = append(state, each(freedoms, [](const auto& freedom) { return freedom.symbols.rate; }));
    m_state.reactionWork = state.size();
    m_state.appliedWork = state.size() + 1;
    m_state.dissipated = state.size() + 2;
    m_state.size = state.size() + 3;

    m_motionVariables = {m_system.time()};
    append(m_motionVariables, state);
    m_inputs = m_system.parameters().symbols();
    append(m_inputs, each(switches(), &Switch::side));
    for (const Constraint& constraint : constraints())
        m_rows.push_back({m_rows.empty() ? 0 : m_rows.back().end(), 1 + constraint.slips().size()});
}

void Equations::listChannels() {
    m_channels.push_back({"t", "Time", "t", "s", Idea::Neutral, m_system.time()});
    m_channels.insert(m_channels.end(), m_system.channels().list().begin(), m_system.channels().list().end());
    for (const Channel& channel : m_system.ledgerChannels())
        m_channels.push_back(channel);
    for (const Channel& channel : m_system.channels().onRequest())
        if (indexOfName(m_channels, channel.name) < 0 && indexOfName(m_system.parameters(), channel.name) < 0)
            m_channels.push_back(channel);
}

Equations::Mode Equations::compileMode(std::size_t index) {
    Bindings indicators;
    for (std::size_t i = 0; i < m_system.modes().size(); ++i)
        indicators.emplace_back(m_system.modes()[i], i == index ? 1 : 0);
    Substitution inMode(indicators);

    Mode mode{Lagrange(m_system, m_smooth, inMode)};
    for (const Constraint& constraint : constraints())
        mode.enforces.push_back(!inMode(modesOf(constraint)).is(0));
    for (const Transition& transition : m_system.transitions())
        if (!inMode(transition.from).is(0))
            mode.exits.push_back({transition.to ? indexOfSymbol(m_system.modes(), *transition.to) : -1,
                                  transition.event, inMode(transition.guard)});
    compileDynamics(mode, inMode);
    return mode;
}

void Equations::compileDynamics(Mode& mode, Substitution& inMode) {
    const Lagrange& lagrange = mode.lagrange;
    Expressions rows;
    for (const ConstraintRow& row : lagrange.rows) {
        append(rows, row.a);
        mode.columns.emplace_back();
        for (std::size_t i = 0; i < row.a.size(); ++i)
            if (!row.a[i].is(0))
                mode.columns.back().push_back(i);
    }

    Expressions out;
    m_dynamics.mass = append(out, lagrange.mass);
    m_dynamics.force = append(out, lagrange.force);
    m_dynamics.hiddenMomentum = append(out, lagrange.hiddenMomentum);
    m_dynamics.rows = append(out, rows);
    m_dynamics.b = append(out, each(lagrange.rows, &ConstraintRow::b));
    m_dynamics.bias = append(out, each(lagrange.rows, &ConstraintRow::bias));
    m_dynamics.speed = append(out, each(lagrange.rows, &ConstraintRow::speed));
    m_dynamics.gaps = append(out, lagrange.gaps);
    m_dynamics.staticLimit = append(out, lagrange.staticFriction);
    m_dynamics.kineticForce = append(out, lagrange.kineticFriction);
    m_dynamics.restitution = append(out, each(constraints(), [&](const Constraint& c) {
                                        return c.is<OneSided>() ? inMode(c.as<OneSided>()->restitution) : 0;
                                    }));
    m_dynamics.kinetic = appendOne(out, lagrange.kinetic);
    m_dynamics.potential = appendOne(out, lagrange.potential);
    m_dynamics.hiddenPower = appendOne(out, lagrange.hiddenPower);
    m_dynamics.appliedPower = appendOne(out, lagrange.appliedPower);
    m_dynamics.dragPower = appendOne(out, lagrange.dragPower);
    m_dynamics.firstExit = append(out, each(mode.exits, &Exit::guard)).first;
    mode.dynamics = SeriesTape(m_inputs, m_motionVariables, out);

    const std::size_t n = lagrange.force.size();
    mode.diagonalMass = true;
    for (std::size_t i = 0; i < n * n; ++i)
        mode.diagonalMass = mode.diagonalMass && (i / n == i % n || lagrange.mass[i].is(0));
}

std::vector<std::size_t> Equations::cornersOf(std::size_t constraint) const {
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < switches().size(); ++i)
        if (switches()[i].owner == Switch::Owner::Rule && switches()[i].rule == constraint)
            corners.push_back(i);
    return corners;
}

void Equations::listActiveRows(const Phase& phase, std::vector<std::size_t>& rows) const {
    rows.clear();
    for (std::size_t c = 0; c < phase.contacts.size(); ++c)
        for (std::size_t row = m_rows[c].first; row < m_rows[c].end() && phase.contacts[c] == Contact::Closed; ++row)
            if (!phase.isRedundant(row))
                rows.push_back(row);
}

void Equations::listGuards(const Phase& phase, std::vector<Guard>& guards) const {
    using Kind = Guard::Kind;
    guards.clear();
    for (std::size_t exit = 0; exit < m_modes[phase.mode].exits.size(); ++exit)
        guards.push_back({Kind::Exit, exit});
    for (std::size_t c = 0; c < phase.contacts.size(); ++c) {
        const bool closed = phase.contacts[c] == Contact::Closed;
        const Constraint& constraint = constraints()[c];
        if (constraint.is<OneSided>())
            guards.push_back({closed ? Kind::Release : Kind::Touch, c});
        else if (constraint.is<Friction>() && closed)
            guards.insert(guards.end(), {{Kind::SlipForward, c}, {Kind::SlipBackward, c}});
        else if (constraint.is<Friction>())
            guards.push_back({Kind::SlipStops, c});
        else if (constraint.isSwitch() && closed && !phase.isRedundant(m_rows[c].first))
            guards.insert(guards.end(), {{Kind::Returns, c}, {Kind::BreaksThrough, c}});
        else if (constraint.isSwitch())
            guards.push_back({Kind::Crosses, c});
    }
}

std::size_t Equations::channelIndex(const std::string& name) const {
    const int index = indexOfName(m_channels, name);
    if (index < 0)
        throw InputError(unknownName("channel", name, namesOf(m_channels)));
    return index;
}

void Equations::checkRequirements(std::span<const double> parameters) const {
    const Evaluator margins(m_requirements, parameters);
    for (std::size_t i = 0; i < m_system.parameters().requirements().size(); ++i) {
        const Parameters::Requirement& requirement = m_system.parameters().requirements()[i];
        const double margin = margins.outputs()[i];
        if (margin > 0 || (margin == 0 && !requirement.strict))
            continue;
        // It is about the parameters that it gives the values of, in that order, and then the others in its margin.
        const SymbolSet used({requirement.margin});
        std::multimap<std::size_t, ParameterName> subjects;
        for (std::size_t p = 0; p < parameters.size(); ++p) {
            const std::string& name = m_system.parameters()[p].name;
            const std::size_t field = requirement.complaint.code().find("{" + name + "}");
            if (field != std::string::npos || used.contains(m_system.parameters().symbols()[p]))
                subjects.emplace(field, ParameterName{name, parameters[p]});
        }
        Message complaint = requirement.complaint;
        for (const auto& [field, subject] : subjects)
            complaint = complaint.with(subject);
        throw InputError(complaint);
    }
}

bool Equations::uses(std::size_t parameter) const {
    if (std::none_of(m_system.parameters().begin(), m_system.parameters().end(), std::mem_fn(&Parameter::isChoice)))
        return true;
    Expressions all = each(m_channels, &Channel::formula);
    append(all, startingValues(m_system));
    append(all, geometryOf(m_system));
    append(all, forcesOf(m_system));
    return m_system.parameters()[parameter].isChoice()
               ? m_system.parameters()[parameter].applies
               : SymbolSet(all).contains(m_system.parameters().symbols()[parameter]);
}

Message Equations::obstacleToChange(std::size_t parameter) const {
    const Expression& symbol = m_system.parameters().symbols()[parameter];
    if (m_system.parameters()[parameter].isChoice())
        return Message("it is a choice");
    if (SymbolSet(geometryOf(m_system)).contains(symbol))
        return Message("it appears in a constraint");
    if (SymbolSet({m_system.kinetic()}).contains(symbol))
        return Message("it appears in the kinetic energy");
    if (SymbolSet(startingValues(m_system)).contains(symbol))
        return Message("it is a starting value");
    return {};
}

} // namespace clab
