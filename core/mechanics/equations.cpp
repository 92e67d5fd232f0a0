#include "core/mechanics/equations.h"

#include "core/expression/budget.h"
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
    for (const Channel& channel : m_system.ledgerChannels())
        m_channels.push_back(channel);
    if (!m_system.constraints().empty() && !m_picture.views().empty())
        addVirtualDisplacements(m_picture, m_system, m_virtual.instant, m_virtual.allowed);
    m_picture.expose("virtual_work", m_virtual.work);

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
    m_state.reactionWork = appendOne(state, m_system.ledger().reactionWork);
    m_state.appliedWork = appendOne(state, m_system.ledger().appliedWork);
    m_state.dissipated = appendOne(state, m_system.ledger().dissipated);
    m_state.size = state.size();

    m_stateVariables = {m_system.time()};
    append(m_stateVariables, state);

    m_reportVariables = m_stateVariables;
    append(m_reportVariables, each(m_system.memories(), &System::Memory::symbol));
    append(m_reportVariables, {m_system.eventCount(), m_system.ledger().changeWork, m_system.ledger().startEnergy});
    m_virtual.allowed = each(freedoms, [](const auto& freedom) { return Expression::symbol("δ" + freedom.name); });
}

Equations::Mode Equations::compileMode(std::size_t index) {
    Bindings indicators;
    for (std::size_t i = 0; i < m_system.modes().size(); ++i)
        indicators.emplace_back(m_system.modes()[i], i == index ? 1 : 0);
    Substitution inMode(indicators);
    const auto compile = [&](const Expressions& outputs) {
        return Tape(m_system.parameterSymbols(), m_stateVariables, each(outputs, std::ref(inMode)));
    };

    Mode mode{Lagrange(m_system, inMode)};
    compileDynamics(mode, inMode);
    for (const Constraint& constraint : m_system.constraints())
        mode.enforces.push_back(!inMode(constraint.during).is(0));
    for (const Transition& transition : m_system.transitions())
        if (!inMode(transition.from).is(0))
            mode.exits.push_back({transition.to ? indexOfSymbol(m_system.modes(), *transition.to) : -1,
                                  transition.event, inMode(transition.guard)});

    mode.gaps = compile(mode.lagrange.gaps);
    mode.energy = compile({m_system.kinetic() + m_system.potential()});
    mode.exitGuards = compile(each(mode.exits, &Exit::guard));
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
    m_dynamics.staticLimit = append(out, lagrange.staticFriction);
    m_dynamics.kineticForce = append(out, lagrange.kineticFriction);
    m_dynamics.restitution = append(out, each(constraints, [](const auto& c) { return c.oneSided.restitution; }));

    mode.dynamics = Tape(m_system.parameterSymbols(), m_stateVariables, each(out, std::ref(inMode)));

    const std::size_t n = lagrange.force.size();
    mode.diagonalMass = true;
    for (std::size_t i = 0; i < n * n; ++i)
        mode.diagonalMass = mode.diagonalMass && (i / n == i % n || lagrange.mass[i].is(0));
}

void Equations::listActiveRows(const Phase& phase, std::vector<std::size_t>& rows) const {
    rows.clear();
    for (std::size_t c = 0; c < phase.contacts.size(); ++c)
        for (std::size_t row = m_rows[c].first; row < m_rows[c].end() && phase.contacts[c] == Contact::Closed; ++row)
            if (!phase.isRedundant(row))
                rows.push_back(row);
}

std::shared_ptr<const Flow> Equations::flow(const Phase& phase) const {
    constexpr std::size_t mostFlows = 64;
    const std::lock_guard lock(m_flowMutex);
    if (const auto known = m_flows.find(phase); known != m_flows.end())
        return known->second;
    if (m_flows.size() == mostFlows)
        m_flows.clear();
    const ExpressionBudget budget;
    return m_flows.emplace(phase, std::make_shared<const Flow>(*this, phase)).first->second;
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
        std::string complaint = say(requirement.complaint);
        for (std::size_t p = 0; p < parameters.size(); ++p) {
            const std::string field = "{" + m_system.parameters()[p].name + "}";
            if (const std::size_t at = complaint.find(field); at != std::string::npos)
                complaint.replace(at, field.size(), roundedText(parameters[p]));
        }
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
               : SymbolSet(all).contains(m_system.parameterSymbols()[parameter]);
}

std::string Equations::obstacleToChange(std::size_t parameter) const {
    const Expression& symbol = m_system.parameterSymbols()[parameter];
    if (m_system.parameters()[parameter].isChoice())
        return say("it is a choice");
    if (SymbolSet(geometryOf(m_system)).contains(symbol))
        return say("it appears in a constraint");
    if (SymbolSet({m_system.kinetic()}).contains(symbol))
        return say("it appears in the kinetic energy");
    if (SymbolSet(startingValues(m_system)).contains(symbol))
        return say("it is a starting value");
    return {};
}

} // namespace clab
