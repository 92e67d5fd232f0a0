#include "core/mechanics/solved_phase.h"

#include <algorithm>

namespace clab {
namespace {

using Expressions = std::vector<Expression>;

Expression inner(const Expressions& a, const Expressions& b) {
    Expression sum;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (!a[i].is(0) && !b[i].is(0))
            sum += a[i] * b[i];
    return sum;
}

void addMultiple(Expressions& sum, const Expression& factor, const Expressions& term) {
    for (std::size_t i = 0; i < sum.size() && !factor.is(0); ++i)
        if (!term[i].is(0))
            sum[i] += factor * term[i];
}

/// L D Lᵀ of a positive definite matrix, of which only the lower triangle is read.
class Factors {
public:
    Factors(Expressions matrix, std::size_t size) : m_size(size), m_lower(std::move(matrix)) {
        for (std::size_t pivot = 0; pivot < size; ++pivot) {
            m_inversePivots.push_back(1 / at(pivot, pivot));
            // From the bottom up, so that the column is still unscaled where it is read.
            for (std::size_t i = size - 1; i > pivot; --i) {
                const Expression factor = at(i, pivot) * m_inversePivots.back();
                for (std::size_t j = pivot + 1; j <= i && !factor.is(0); ++j)
                    at(i, j) = at(i, j) - factor * at(j, pivot);
                at(i, pivot) = factor;
            }
        }
    }

    Expressions solve(Expressions x) {
        for (std::size_t i = 0; i < m_size; ++i)
            for (std::size_t j = 0; j < i; ++j)
                if (!at(i, j).is(0))
                    x[i] = x[i] - at(i, j) * x[j];
        for (std::size_t i = m_size; i-- > 0;) {
            x[i] = x[i] * m_inversePivots[i];
            for (std::size_t j = i + 1; j < m_size; ++j)
                if (!at(j, i).is(0))
                    x[i] = x[i] - at(j, i) * x[j];
        }
        return x;
    }

private:
    Expression& at(std::size_t row, std::size_t column) { return m_lower[row * m_size + column]; }

    std::size_t m_size;
    Expressions m_lower;
    Expressions m_inversePivots;
};

} // namespace

SolvedPhase::SolvedPhase(const Equations& equations, Phase phase)
    : m_equations(equations), m_lagrange(equations.modes()[phase.mode].lagrange), m_phase(std::move(phase)),
      m_multipliers(m_lagrange.rows.size()), m_dissipation(m_lagrange.dragPower) {
    Expressions force = m_lagrange.force;
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        if (!isSliding(m_phase.contacts[c]))
            continue;
        const std::size_t row = equations.rowsOf(c).first;
        m_multipliers[row] = -direction(m_phase.contacts[c]) * m_lagrange.kineticFriction[c];
        addMultiple(force, m_multipliers[row], m_lagrange.rows[row].a);
        m_dissipation += -m_multipliers[row] * m_lagrange.rows[row].speed;
    }

    Factors mass(m_lagrange.mass, force.size());
    equations.listActiveRows(m_phase, m_active);
    for (const std::size_t row : m_active)
        m_yielding.push_back(mass.solve(m_lagrange.rows[row].a));
    m_acceleration = mass.solve(force);
    const Expressions multipliers = constrain(m_acceleration, &ConstraintRow::bias);
    for (std::size_t i = 0; i < m_active.size(); ++i)
        m_multipliers[m_active[i]] = multipliers[i];
}

Expressions SolvedPhase::constrain(Expressions& x, Expression ConstraintRow::*c) const {
    const std::size_t count = m_active.size();
    Expressions coupling(count * count);
    Expressions shortfall;
    for (std::size_t i = 0; i < count; ++i) {
        const ConstraintRow& row = m_lagrange.rows[m_active[i]];
        shortfall.push_back(-(inner(row.a, x) + (c != nullptr ? row.*c : 0)));
        for (std::size_t j = 0; j <= i; ++j)
            coupling[i * count + j] = inner(row.a, m_yielding[j]);
    }
    Expressions multipliers = Factors(coupling, count).solve(shortfall);
    for (std::size_t i = 0; i < count; ++i)
        addMultiple(x, multipliers[i], m_yielding[i]);
    return multipliers;
}

Expression SolvedPhase::reactionPower() const {
    Expression power = m_lagrange.hiddenPower + inner(m_lagrange.hiddenMomentum, m_acceleration);
    for (std::size_t row = 0; row < m_multipliers.size(); ++row)
        power = power - m_multipliers[row] * m_lagrange.rows[row].b;
    return power;
}

Expressions SolvedPhase::rates() const {
    const System& system = m_equations.system();
    Expressions all;
    for (std::size_t i = 0; i < system.coordinateCount(); ++i)
        all.push_back(system.freedoms()[i].symbols.rate);
    all.insert(all.end(), m_acceleration.begin(), m_acceleration.end());
    for (const System::Carried& carried : system.carried())
        all.push_back(carried.rate);
    all.insert(all.end(), {reactionPower(), m_lagrange.appliedPower, m_dissipation});
    return all;
}

Expression SolvedPhase::valueOf(const Guard& guard) const {
    if (guard.kind == Guard::Kind::Exit)
        return m_equations.modes()[m_phase.mode].exits[guard.index].guard;
    const std::size_t c = guard.index;
    const std::size_t row = m_equations.rowsOf(c).first;
    Expression gap =
        m_equations.system().constraints()[c].restrictsPosition() ? m_lagrange.gaps[c] : m_lagrange.rows[row].speed;
    switch (guard.kind) {
    case Guard::Kind::Release:
        return m_phase.isRedundant(row) ? -gap : m_multipliers[row];
    case Guard::Kind::SlipForward:
        return m_lagrange.staticFriction[c] + m_multipliers[row];
    case Guard::Kind::SlipBackward:
        return m_lagrange.staticFriction[c] - m_multipliers[row];
    case Guard::Kind::SlipStops:
        return direction(m_phase.contacts[c]) * gap;
    default:
        return gap;
    }
}

Expression SolvedPhase::constraintError() const {
    Expression largest;
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Block& rows = m_equations.rowsOf(c);
        for (std::size_t index = rows.first; index < rows.end() && m_phase.contacts[c] == Contact::Closed; ++index) {
            const ConstraintRow& row = m_lagrange.rows[index];
            const Expression violation = max(abs(row.speed), index == rows.first ? abs(m_lagrange.gaps[c]) : 0);
            const Expression slope = sqrt(inner(row.a, row.a));
            largest = max(largest, ifPositive(slope, violation / slope, violation));
        }
    }
    return largest;
}

void SolvedPhase::addReactions(Bindings& meanings) const {
    const System& system = m_equations.system();
    Expressions total(m_acceleration.size());
    for (std::size_t row = 0; row < m_multipliers.size(); ++row)
        addMultiple(total, m_multipliers[row], m_lagrange.rows[row].a);
    for (std::size_t i = 0; i < total.size(); ++i) {
        meanings.emplace_back(system.freedoms()[i].symbols.acceleration, m_acceleration[i]);
        meanings.emplace_back(system.freedoms()[i].symbols.reaction, total[i]);
    }
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Reaction& symbols = system.constraints()[c].reaction;
        const std::size_t row = m_equations.rowsOf(c).first;
        const bool holds = m_phase.contacts[c] == Contact::Closed;
        const bool determined =
            std::find(m_phase.undetermined.begin(), m_phase.undetermined.end(), c) == m_phase.undetermined.end();
        meanings.emplace_back(symbols.multiplier, determined ? m_multipliers[row] : noValue);
        meanings.emplace_back(symbols.holds, holds ? 1 : 0);
        meanings.emplace_back(symbols.determined, determined ? 1 : 0);
        if (m_equations.reportsNeeded(c)) {
            Phase holding = m_phase;
            holding.contacts[c] = Contact::Closed;
            meanings.emplace_back(symbols.needed,
                                  (holds ? *this : SolvedPhase(m_equations, holding)).m_multipliers[row]);
        }
    }
}

/// Takes from the velocity what the moving constraints put there, and scales both to a step of unit length.
void SolvedPhase::addVirtualDisplacement(Bindings& meanings) const {
    const Equations::VirtualSymbols& symbols = m_equations.virtualSymbols();
    Expressions allowed;
    for (const System::Freedom& freedom : m_equations.system().freedoms())
        allowed.push_back(freedom.symbols.rate);
    const Expressions moving(allowed.begin(),
                             allowed.begin() + static_cast<std::ptrdiff_t>(m_equations.system().coordinateCount()));
    const Expression speed = sqrt(inner(moving, moving));
    const Expression instant = ifPositive(speed - 1e-9, 1 / speed, 0);

    if (std::any_of(m_active.begin(), m_active.end(),
                    [this](std::size_t row) { return !m_lagrange.rows[row].b.is(0); }))
        constrain(allowed, nullptr);
    Expression work;
    for (const std::size_t row : m_active)
        work += m_multipliers[row] * inner(m_lagrange.rows[row].a, allowed);
    for (std::size_t i = 0; i < allowed.size(); ++i)
        meanings.emplace_back(symbols.allowed[i], instant * allowed[i]);
    meanings.emplace_back(symbols.instant, instant);
    meanings.emplace_back(symbols.work, instant * work);
}

Bindings SolvedPhase::meanings() const {
    const System& system = m_equations.system();
    Bindings all{{system.ledger().reactionPower, reactionPower()},
                 {system.ledger().constraintError, constraintError()}};
    for (std::size_t i = 0; i < system.modes().size(); ++i)
        all.emplace_back(system.modes()[i], i == m_phase.mode ? 1 : 0);
    addReactions(all);
    addVirtualDisplacement(all);
    return all;
}

} // namespace clab
