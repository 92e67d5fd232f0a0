#include "core/mechanics/flow.h"

namespace clab {
namespace {

using Expressions = std::vector<Expression>;

Expression inner(const Expressions& a, const Expressions& b) {
    Expression sum;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += a[i] * b[i];
    return sum;
}

void addMultiple(Expressions& sum, const Expression& factor, const Expressions& term) {
    for (std::size_t i = 0; i < sum.size(); ++i)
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
                x[i] = x[i] - at(i, j) * x[j];
        for (std::size_t i = m_size; i-- > 0;) {
            x[i] = x[i] * m_inversePivots[i];
            for (std::size_t j = i + 1; j < m_size; ++j)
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

Expressions stateRates(const System& system, const Lagrange& lagrange, const std::vector<Contact>& contacts) {
    Expressions force = lagrange.force;
    Expression reactionPower = lagrange.hiddenPower;
    Expression dissipation = lagrange.dragPower;
    std::vector<const ConstraintRow*> active;
    const ConstraintRow* row = lagrange.rows.data();
    for (std::size_t c = 0; c < contacts.size(); ++c) {
        if (isSliding(contacts[c])) {
            const Expression friction = -direction(contacts[c]) * lagrange.kineticFriction[c];
            addMultiple(force, friction, row->a);
            reactionPower += -friction * row->b;
            dissipation += -friction * row->speed;
        }
        for (std::size_t i = 0; i <= system.constraints()[c].oneSided.slip.size(); ++i, ++row)
            if (contacts[c] == Contact::Closed)
                active.push_back(row);
    }

    Factors mass(lagrange.mass, force.size());
    Expressions acceleration = mass.solve(force);
    std::vector<Expressions> yielding; // M⁻¹Aᵀ
    Expressions coupling(active.size() * active.size());
    Expressions shortfall;
    for (std::size_t i = 0; i < active.size(); ++i) {
        yielding.push_back(mass.solve(active[i]->a));
        shortfall.push_back(-(inner(active[i]->a, acceleration) + active[i]->bias));
        for (std::size_t j = 0; j <= i; ++j)
            coupling[i * active.size() + j] = inner(active[i]->a, yielding[j]);
    }
    const Expressions multipliers = Factors(coupling, active.size()).solve(shortfall);
    for (std::size_t i = 0; i < active.size(); ++i) {
        addMultiple(acceleration, multipliers[i], yielding[i]);
        reactionPower += -multipliers[i] * active[i]->b;
    }

    Expressions rates;
    for (std::size_t i = 0; i < system.coordinateCount(); ++i)
        rates.push_back(system.freedoms()[i].symbols.rate);
    rates.insert(rates.end(), acceleration.begin(), acceleration.end());
    for (const System::Carried& carried : system.carried())
        rates.push_back(carried.rate);
    rates.insert(rates.end(),
                 {reactionPower + inner(lagrange.hiddenMomentum, acceleration), lagrange.appliedPower, dissipation});
    return rates;
}

} // namespace clab
