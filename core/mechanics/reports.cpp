#include "core/mechanics/reports.h"

#include "core/expression/budget.h"
#include "core/expression/conditions.h"
#include "core/expression/formula.h"
#include "core/expression/overflow.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

Expressions newSymbols(std::size_t count, const char* name) {
    Expressions symbols;
    std::generate_n(std::back_inserter(symbols), count, [name] { return Expression::symbol(name); });
    return symbols;
}

} // namespace

bool Reports::Compiled::uses(const Block& block) const {
    const auto next = std::lower_bound(used.begin(), used.end(), block.first);
    return next != used.end() && *next < block.end();
}

Reports::Reports(std::shared_ptr<const Equations> equations, Probes probes)
    : m_equations(std::move(equations)), m_probes(std::move(probes)),
      m_variables(m_equations->motionVariables()), m_layout{m_equations->curves()} {
    const System& system = m_equations->system();
    const Probes::Displacement& displacement = m_probes.displacement;
    const Ledger& ledger = system.channels().ledger();
    const auto ofConstraints = [&](Expression Reaction::*symbol) {
        return append(m_variables, each(m_equations->constraints(), [=](const auto& c) { return c.reaction.*symbol; }));
    };
    const auto ofRows = [&](Expression RowForce::*symbol) {
        Expressions symbols;
        for (const Constraint& constraint : m_equations->constraints()) {
            symbols.push_back(constraint.reaction.*symbol);
            append(symbols, each(constraint.reaction.friction, symbol));
        }
        return append(m_variables, symbols);
    };
    Layout& l = m_layout;
    append(m_variables, {ledger.reactionWork, ledger.appliedWork, ledger.dissipated});
    append(m_variables, each(system.freedoms(), [](const auto& f) { return f.symbols.acceleration; }));
    append(m_variables, newSymbols(l.multipliers.size, "λ"));
    appendOne(m_variables, ledger.reactionPower);
    l.needed = ofRows(&RowForce::needed);
    l.determined = ofRows(&RowForce::determined);
    l.holds = ofConstraints(&Reaction::holds);
    l.sticks = ofConstraints(&Reaction::sticks);
    l.memories = append(m_variables, each(system.channels().memories(), &Channels::Memory::symbol));
    l.windings = append(m_variables, each(system.channels().windings(), &Channels::Winding::near));
    l.auxiliaries = append(m_variables, m_probes.auxiliaries.symbols());
    l.eventCount = appendOne(m_variables, system.channels().eventCount());
    l.changeWork = appendOne(m_variables, ledger.changeWork);
    l.startEnergy = appendOne(m_variables, ledger.startEnergy);
    l.digits = appendOne(m_variables, ledger.digits);
    l.displacement = append(m_variables, displacement.allowed);
    l.instant = appendOne(m_variables, displacement.instant);
    l.virtualWork = appendOne(m_variables, displacement.work);
}

Expressions Reports::formulasOf(const Report& report) const {
    const std::vector<Channel>& channels = m_equations->channels();
    Expressions formulas;
    switch (report.kind) {
    case Report::Kind::Chosen:
        return each(report.chosen, [&](std::size_t channel) { return channels[channel].formula; });
    case Report::Kind::Unknowns:
        formulas = m_equations->motionVariables();
        for (std::size_t i = m_layout.accelerations.first; i < m_layout.multipliers.end(); ++i)
            formulas.push_back(m_variables[i]);
        return formulas;
    case Report::Kind::Memories:
        return each(m_equations->system().channels().memories(), &Channels::Memory::update);
    case Report::Kind::AuxiliaryInputs:
        return m_probes.auxiliaries.inputs();
    case Report::Kind::Windings:
        for (const Channels::Winding& winding : m_equations->system().channels().windings())
            append(formulas, {winding.y, winding.x});
        return formulas;
    case Report::Kind::Formula:
    case Report::Kind::Signal:
        return {parseChannelFormula(*m_equations, report.formula, [&](std::size_t i) { return channels[i].formula; })};
    default:
        formulas = each(channels, &Channel::formula);
        if (report.kind >= Report::Kind::Recorded)
            append(formulas, m_probes.recorded);
        if (report.kind >= Report::Kind::All)
            append(formulas, m_probes.momentary);
        return formulas;
    }
}

Expression Reports::constraintError() const {
    const Lagrange& lagrange = m_equations->lagrange();
    Expression largest;
    for (std::size_t c = 0; c < m_equations->system().constraints().size(); ++c) {
        const Block& rows = m_equations->rowsOf(c);
        for (std::size_t index = rows.first; index < rows.end(); ++index) {
            const ConstraintRow& row = lagrange.rows[index];
            const bool isOwn = index == rows.first;
            const Expression violation = max(abs(row.speed), isOwn ? abs(lagrange.gaps[c]) : 0);
            Expression squared;
            for (const auto& [column, entry] : row.a)
                squared += square(entry);
            const Expression distance = ifPositive(squared, violation / sqrt(squared), violation);
            largest = max(largest, ifPositive(m_variables[(isOwn ? m_layout.holds : m_layout.sticks)[c]], distance, 0));
        }
    }
    return largest;
}

/// The rate of the ledger's entry: that of drag, of sliding friction, and of a drag that sticks to something moving.
Expression Reports::dissipatedPower() const {
    const Lagrange& lagrange = m_equations->lagrange();
    Expression power = lagrange.dragPower;
    for (std::size_t c = 0; c < m_equations->constraints().size(); ++c) {
        const Block& rows = m_equations->rowsOf(c);
        const Expression& holds = m_variables[m_layout.holds[c]];
        const Constraint& constraint = m_equations->constraints()[c];
        for (std::size_t row = rows.first + 1; row < rows.end() && constraint.friction.coulomb; ++row)
            power += ifPositive(holds - m_variables[m_layout.sticks[c]],
                                -m_variables[m_layout.multipliers[row]] * lagrange.rows[row].speed, 0);
        if (constraint.isSwitch() && m_equations->switches()[m_equations->switchOf(c)].owner == Switch::Owner::Drag)
            power += ifPositive(holds, m_variables[m_layout.multipliers[rows.first]] * lagrange.rows[rows.first].b, 0);
    }
    return power;
}

/// By freedom, and without its friction. An open constraint has none, even where it has no gradient either.
std::map<std::size_t, Expression> Reports::reactionOf(std::size_t constraint) const {
    std::vector<std::size_t> faces{constraint};
    for (const std::size_t corner : m_equations->cornersOf(constraint))
        faces.push_back(m_equations->switches()[corner].constraint);
    std::map<std::size_t, Expression> forces;
    for (const std::size_t face : faces) {
        const std::size_t row = m_equations->rowsOf(face).first;
        for (const auto& [freedom, entry] : m_equations->lagrange().rows[row].a)
            forces[freedom] +=
                ifPositive(m_variables[m_layout.holds[face]], m_variables[m_layout.multipliers[row]] * entry, 0);
    }
    return forces;
}

/// What the symbols of reactions stand for, and the formulas that have switches.
Bindings Reports::meanings() const {
    const System& system = m_equations->system();
    const PiecewiseSystem& smooth = m_equations->smooth();
    Bindings all{{system.channels().ledger().constraintError, constraintError()},
                 {system.channels().ledger().dissipatedPower, dissipatedPower()}};
    for (const auto& energy : {std::pair(system.kinetic(), smooth.kinetic), {system.potential(), smooth.potential}})
        if (!energy.first.operands().empty())
            all.push_back(energy);

    Expressions total(system.freedoms().size());
    for (std::size_t c = 0; c < system.constraints().size(); ++c) {
        const Reaction& symbols = system.constraints()[c].reaction;
        const Block& rows = m_equations->rowsOf(c);
        all.emplace_back(symbols.multiplier, onlyIf(symbols.determined, m_variables[m_layout.multipliers[rows.first]]));
        std::map<std::size_t, Expression> forces = reactionOf(c);
        for (const auto& [freedom, symbol] : symbols.forces)
            all.emplace_back(symbol, onlyIf(symbols.determined, forces[freedom]));
        for (const auto& [freedom, force] : forces)
            total[freedom] += force;
        for (std::size_t row = rows.first + 1; const RowForce& slip : symbols.friction) {
            const Expression& multiplier = m_variables[m_layout.multipliers[row]];
            all.emplace_back(slip.multiplier, onlyIf(slip.determined, multiplier));
            for (const auto& [freedom, entry] : m_equations->lagrange().rows[row++].a)
                total[freedom] += ifPositive(symbols.holds, multiplier * entry, 0);
        }
    }
    for (std::size_t i = 0; i < total.size(); ++i)
        all.emplace_back(system.freedoms()[i].symbols.reaction, total[i]);
    return all;
}

std::shared_ptr<const Reports::Compiled> Reports::compiled(const Report& report) const {
    constexpr std::size_t mostReports = 256;
    const std::lock_guard lock(m_mutex);
    if (const auto known = m_compiled.find(report); known != m_compiled.end())
        return known->second;
    if (m_compiled.size() == mostReports)
        m_compiled.clear();

    const ExpressionBudget budget;
    if (m_meanings.empty())
        m_meanings = meanings();
    Substitution meaningOf(m_meanings);
    OverflowGuard guarded;
    const Expressions formulas =
        each(formulasOf(report), [&](const Expression& formula) { return guarded(meaningOf(formula)); });

    auto result = std::make_shared<Compiled>();
    if (report.kind >= Report::Kind::Windings)
        result->series = SeriesTape(m_equations->inputs(), m_variables, formulas);
    else
        result->values = Tape(m_equations->inputs(), m_variables, formulas);
    const SymbolSet read(formulas);
    for (std::size_t i = 0; i < m_variables.size(); ++i)
        if (read.contains(m_variables[i]))
            result->used.push_back(i);
    return m_compiled[report] = result;
}

Expression parseChannelFormula(const Equations& equations, const std::string& text,
                               const std::function<Expression(std::size_t)>& meaningOf) {
    const System& system = equations.system();
    if (const int channel = indexOfName(equations.channels(), text); channel >= 0)
        return meaningOf(channel);
    return parseFormula(text, [&](const std::string& name) {
        if (const int channel = indexOfName(equations.channels(), name); channel >= 0)
            return meaningOf(channel);
        if (const int parameter = indexOfName(system.parameters(), name); parameter >= 0)
            return system.parameters().symbols()[parameter];
        std::vector<std::string> known = namesOf(equations.channels());
        for (const Parameter& parameter : system.parameters())
            known.push_back(parameter.name);
        throw InputError(unknownName("channel or parameter", name, known));
    });
}

} // namespace clab
