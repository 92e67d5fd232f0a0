#include "core/mechanics/equations.h"

#include "core/mechanics/flow.h"
#include "core/mechanics/virtual_displacement.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <functional>

namespace clab {
namespace {

using Expressions = std::vector<Expression>;

template <typename Items, typename Part>
Expressions each(const Items& items, Part part) {
    Expressions parts;
    parts.reserve(items.size());
    for (const auto& item : items)
        parts.push_back(std::invoke(part, item));
    return parts;
}

Block append(Expressions& list, const Expressions& more) {
    list.insert(list.end(), more.begin(), more.end());
    return {list.size() - more.size(), more.size()};
}

std::size_t appendOne(Expressions& list, const Expression& one) {
    return append(list, {one}).first;
}

Expressions startingValues(const System& system) {
    Expressions values = each(system.freedoms(), &System::Freedom::start);
    values.resize(system.coordinateCount());
    append(values, each(system.freedoms(), &System::Freedom::startRate));
    append(values, each(system.carried(), &System::Carried::start));
    append(values, {0, 0, 0}); // the ledger
    append(values, each(system.memories(), &System::Memory::start));
    return values;
}

/// The constraints, and the guards that say where they end.
Expressions geometryOf(const System& system) {
    Expressions rules = each(system.constraints(), &Constraint::rule);
    for (const Constraint& constraint : system.constraints())
        append(rules, constraint.oneSided.slip);
    append(rules, each(system.transitions(), &Transition::guard));
    return rules;
}

Expressions forcesOf(const System& system) {
    Expressions forces{system.potential()};
    for (const System::Freedom& freedom : system.freedoms())
        append(forces, {freedom.applied, freedom.drag});
    for (const Constraint& c : system.constraints())
        append(forces, {c.oneSided.restitution, c.friction.staticLimit, c.friction.kineticForce});
    return forces;
}

int indexOfSymbol(const Expressions& symbols, const Expression& symbol) {
    const auto found =
        std::find_if(symbols.begin(), symbols.end(), [&](const auto& s) { return s.id() == symbol.id(); });
    return static_cast<int>(found - symbols.begin());
}

} // namespace

Equations::Equations(System system, Picture picture) : m_system(std::move(system)), m_picture(std::move(picture)) {
    if (m_system.modes().empty())
        m_system.mode("always");
    layOutVariables();

    m_channels.push_back({"t", "Time", "t", "s", Idea::Neutral, m_system.time()});
    m_channels.insert(m_channels.end(), m_system.channels().begin(), m_system.channels().end());
    addLedgerChannels();

    if (!m_system.constraints().empty() && !m_picture.views().empty()) {
        const auto allowed = m_watch.allowed.of(m_watchVariables);
        addVirtualDisplacements(m_picture, m_system, m_watchVariables[m_watch.instant],
                                {allowed.begin(), allowed.end()});
    }
    m_picture.expose("virtual_work", m_watchVariables[m_watch.virtualWork]);

    Expressions reported = each(m_channels, &Channel::formula);
    append(reported, m_picture.formulas());
    const SymbolSet read(reported);
    for (const Constraint& constraint : m_system.constraints()) {
        m_rows.push_back({m_rows.empty() ? 0 : m_rows.back().end(), 1 + constraint.oneSided.slip.size()});
        m_reportsNeeded.push_back(read.contains(constraint.reaction.needed));
    }

    for (std::size_t index = 0; index < m_system.modes().size(); ++index)
        m_modes.push_back(compileMode(index));
    m_start = Tape(m_system.parameterSymbols(), {}, startingValues(m_system));
    m_requirements = Tape(m_system.parameterSymbols(), {}, each(m_system.requirements(), &System::Requirement::margin));
}

void Equations::layOutVariables() {
    const auto& freedoms = m_system.freedoms();
    Expressions state = each(freedoms, [](const auto& freedom) { return freedom.symbols.value; });
    state.resize(m_system.coordinateCount());
    m_state.position = {0, state.size()};
    m_state.velocity = append(state, each(freedoms, [](const auto& freedom) { return freedom.symbols.rate; }));
    m_state.carried = append(state, each(m_system.carried(), &System::Carried::symbol));
    m_state.reactionWork = appendOne(state, Expression::symbol("reaction_work"));
    m_state.appliedWork = appendOne(state, Expression::symbol("applied_work"));
    m_state.dissipated = appendOne(state, Expression::symbol("dissipated"));
    m_state.size = state.size();

    m_stateVariables = {m_system.time()};
    append(m_stateVariables, state);

    const auto& constraints = m_system.constraints();
    Expressions& all = m_watchVariables = m_stateVariables;
    m_watch.acceleration =
        append(all, each(freedoms, [](const auto& freedom) { return freedom.symbols.acceleration; }));
    m_watch.multiplier = append(all, each(constraints, [](const auto& c) { return c.reaction.multiplier; }));
    m_watch.needed = append(all, each(constraints, [](const auto& c) { return c.reaction.needed; }));
    m_watch.holds = append(all, each(constraints, [](const auto& c) { return c.reaction.holds; }));
    m_watch.memory = append(all, each(m_system.memories(), &System::Memory::symbol));
    m_watch.eventCount = appendOne(all, m_system.eventCount());
    m_watch.reactionPower = appendOne(all, Expression::symbol("reaction_power"));
    m_watch.changeWork = appendOne(all, Expression::symbol("change_work"));
    m_watch.startEnergy = appendOne(all, Expression::symbol("start_energy"));
    m_watch.constraintError = appendOne(all, Expression::symbol("constraint_error"));
    m_watch.allowed =
        append(all, each(freedoms, [](const auto& freedom) { return Expression::symbol("δ" + freedom.name); }));
    m_watch.instant = appendOne(all, Expression::symbol("dt"));
    m_watch.virtualWork = appendOne(all, Expression::symbol("virtual work"));
    m_watch.size = all.size();
}

void Equations::addLedgerChannels() {
    const Expression energy = m_system.kinetic() + m_system.potential();
    const Expression& reactionWork = m_stateVariables[1 + m_state.reactionWork];
    const Expression& appliedWork = m_stateVariables[1 + m_state.appliedWork];
    const Expression& dissipated = m_stateVariables[1 + m_state.dissipated];
    const Expression& changeWork = m_watchVariables[m_watch.changeWork];
    const Expression imbalance =
        energy - m_watchVariables[m_watch.startEnergy] - reactionWork - appliedWork + dissipated - changeWork;
    m_channels.insert(
        m_channels.end(),
        {
            {"kinetic_energy", "Kinetic energy", "K", "J", Idea::Kinetic, m_system.kinetic()},
            {"potential_energy", "Potential energy", "U", "J", Idea::Potential, m_system.potential()},
            {"energy", "Energy", "E", "J", Idea::Neutral, energy},
            {"reaction_power", "Reaction power", "P_R", "W", Idea::Work, m_watchVariables[m_watch.reactionPower]},
            {"reaction_work", "Reaction work", "W_R", "J", Idea::Work, reactionWork},
            {"applied_work", "Applied work", "W_F", "J", Idea::Applied, appliedWork},
            {"dissipated", "Dissipated energy", "E_lost", "J", Idea::Dissipated, dissipated},
            {"change_work", "Work of changes", "W_change", "J", Idea::Applied, changeWork},
            {"energy_error", "Energy error", "ΔE", "J", Idea::Neutral, imbalance, true},
            {"constraint_error", "Constraint error", "ΔG", "m", Idea::Neutral,
             m_watchVariables[m_watch.constraintError], true},
        });
}

Equations::Mode Equations::compileMode(std::size_t index) {
    Bindings indicators;
    for (std::size_t i = 0; i < m_system.modes().size(); ++i)
        indicators.emplace_back(m_system.modes()[i], i == index ? 1 : 0);
    Substitution inMode(indicators);
    const auto compile = [&](const Expressions& variables, const Expressions& outputs) {
        return Tape(m_system.parameterSymbols(), variables, each(outputs, std::ref(inMode)));
    };

    Mode mode{Lagrange(m_system, inMode)};
    compileDynamics(mode, inMode);
    Expressions gaps;
    for (const Constraint& constraint : m_system.constraints()) {
        mode.enforces.push_back(!inMode(constraint.during).is(0));
        gaps.push_back(constraint.restrictsPosition() ? constraint.rule : 0);
    }
    Expressions guards;
    for (const Transition& transition : m_system.transitions()) {
        if (inMode(transition.from).is(0))
            continue;
        mode.exits.push_back({transition.to ? indexOfSymbol(m_system.modes(), *transition.to) : -1, transition.event});
        guards.push_back(transition.guard);
    }
    mode.gaps = compile(m_stateVariables, gaps);
    mode.energy = compile(m_stateVariables, {m_system.kinetic() + m_system.potential()});
    mode.exitGuards = compile(m_watchVariables, guards);
    mode.memoryUpdates = compile(m_watchVariables, each(m_system.memories(), &System::Memory::update));
    mode.channels = compile(m_watchVariables, each(m_channels, &Channel::formula));
    mode.picture = compile(m_watchVariables, m_picture.formulas());
    mode.textbook = compile(m_watchVariables, m_picture.textbook().formulas());
    return mode;
}

void Equations::compileDynamics(Mode& mode, Substitution& inMode) {
    const Lagrange& lagrange = mode.lagrange;
    const auto& constraints = m_system.constraints();
    Expressions rows;
    for (const ConstraintRow& row : lagrange.rows)
        append(rows, row.a);

    Expressions out;
    m_dynamics.mass = append(out, lagrange.mass);
    m_dynamics.force = append(out, lagrange.force);
    m_dynamics.rows = append(out, rows);
    m_dynamics.b = append(out, each(lagrange.rows, &ConstraintRow::b));
    m_dynamics.bias = append(out, each(lagrange.rows, &ConstraintRow::bias));
    m_dynamics.hiddenMomentum = append(out, lagrange.hiddenMomentum);
    m_dynamics.staticLimit = append(out, each(constraints, [](const auto& c) { return c.friction.staticLimit; }));
    m_dynamics.kineticForce = append(out, lagrange.kineticFriction);
    m_dynamics.restitution = append(out, each(constraints, [](const auto& c) { return c.oneSided.restitution; }));
    m_dynamics.hiddenPower = appendOne(out, lagrange.hiddenPower);
    mode.dynamics = Tape(m_system.parameterSymbols(), m_stateVariables, each(out, std::ref(inMode)));

    const std::size_t n = lagrange.force.size();
    mode.diagonalMass = true;
    for (std::size_t i = 0; i < n * n; ++i)
        mode.diagonalMass = mode.diagonalMass && (i / n == i % n || lagrange.mass[i].is(0));
}

std::shared_ptr<const Tape> Equations::flow(const Phase& phase) const {
    constexpr std::size_t mostFlows = 256;
    const std::lock_guard lock(m_flowMutex);
    if (m_flows.size() > mostFlows)
        m_flows.clear();
    std::shared_ptr<const Tape>& tape = m_flows[phase];
    if (!tape)
        tape = std::make_shared<const Tape>(m_system.parameterSymbols(), m_stateVariables,
                                            stateRates(m_system, m_modes[phase.mode].lagrange, phase.contacts));
    return tape;
}

std::size_t Equations::channelIndex(const std::string& name) const {
    const int index = indexOfName(m_channels, name);
    if (index < 0)
        throw InputError(unknownName("channel", name, namesOf(m_channels)));
    return index;
}

void Equations::checkRequirements(std::span<const double> parameters) const {
    const Evaluator margins(m_requirements, parameters);
    for (std::size_t i = 0; i < m_system.requirements().size(); ++i) {
        const System::Requirement& requirement = m_system.requirements()[i];
        const double margin = margins.outputs()[i];
        if (margin > 0 || (margin == 0 && !requirement.strict))
            continue;
        std::string complaint = requirement.complaint;
        for (std::size_t p = 0; p < parameters.size(); ++p) {
            const std::string field = "{" + m_system.parameters()[p].name + "}";
            if (const std::size_t at = complaint.find(field); at != std::string::npos)
                complaint.replace(at, field.size(), roundedText(parameters[p]));
        }
        throw InputError(complaint);
    }
}

bool Equations::uses(std::size_t parameter) const {
    Expressions all = each(m_channels, &Channel::formula);
    append(all, startingValues(m_system));
    append(all, geometryOf(m_system));
    append(all, forcesOf(m_system));
    return m_system.parameters()[parameter].isChoice()
               ? m_system.parameters()[parameter].applies
               : SymbolSet(all).contains(m_system.parameterSymbols()[parameter]);
}

std::string Equations::obstacleToChange(std::size_t parameter) const {
    const Expression& symbol = m_system.parameterSymbols()[parameter];
    if (m_system.parameters()[parameter].isChoice())
        return "it is a choice";
    if (SymbolSet(geometryOf(m_system)).contains(symbol))
        return "it appears in a constraint";
    if (SymbolSet({m_system.kinetic()}).contains(symbol))
        return "it appears in the kinetic energy";
    if (SymbolSet(startingValues(m_system)).contains(symbol))
        return "it is a starting value";
    return {};
}

} // namespace clab
