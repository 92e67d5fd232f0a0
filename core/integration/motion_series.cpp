#include "core/integration/motion_series.h"

#include "core/expression/cauchy_product.h"
#include "core/integration/guards.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

void addProduct(Coefficients& sum, double sign, const Coefficients& a, const Coefficients& b, std::size_t order) {
    for (std::size_t i = 0; i <= order; ++i)
        for (std::size_t j = 0; i + j <= order && a[i] != 0; ++j)
            sum[i + j] += sign * a[i] * b[j];
}

void assign(Coefficients& result, double sign, const Coefficients& source) {
    std::ranges::transform(source, result.begin(), [sign](double c) { return sign * c; });
}

} // namespace

MotionSeries::MotionSeries(const Equations& equations)
    : m_equations(equations), m_layout(equations.curves()), m_series(equations.tape()), m_solver(equations),
      m_dependent(equations), m_curves(m_layout.reactionPower + 1),
      m_own(m_curves.size() - equations.motionVariables().size()) {
    for (std::size_t i = 0; i < m_own.size(); ++i)
        m_curves[equations.motionVariables().size() + i] = &m_own[i];
}

void MotionSeries::listProducts() {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::size_t n = layout.force.size;
    m_solution.resize(n + m_activeRows.size() + dependentRows().size());
    m_products.clear();
    m_knowns.clear();
    m_unknowns.clear();
    const auto add = [this](std::size_t entry, const Coefficients& unknown, std::size_t sum, double sign) {
        if (m_series.varies(entry))
            m_products.push_back({output(entry).data(), unknown.data(), &m_solution[sum], sign});
    };
    for (std::size_t i = 0; i < n; ++i) {
        m_knowns.push_back(output(layout.force[i]).data());
        m_unknowns.push_back(acceleration(i).data());
        for (std::size_t entry = layout.mass.entriesOf(i).first; const std::size_t j : layout.mass.columnsOf(i))
            add(entry++, acceleration(j), i, -1);
    }
    for (std::size_t place = n; const std::size_t row : m_activeRows) {
        m_knowns.push_back(output(layout.bias[row]).data());
        m_unknowns.push_back(multiplier(row).data());
        for (std::size_t entry = layout.rows.entriesOf(row).first; const std::size_t i : layout.rows.columnsOf(row)) {
            add(entry, multiplier(row), i, 1);
            add(entry++, acceleration(i), place, 1);
        }
        ++place;
    }
    for (const std::size_t row : dependentRows()) {
        m_unknowns.push_back(multiplier(row).data());
        for (std::size_t entry = layout.rows.entriesOf(row).first; const std::size_t i : layout.rows.columnsOf(row))
            add(entry++, multiplier(row), i, 1);
    }
}

void MotionSeries::setDamping(double rate) {
    if (std::exchange(m_damping, rate) == 0)
        m_curves[0] = nullptr; // more outputs are wanted now
}

void MotionSeries::adopt(const std::vector<double>& parameters, const Phase& phase) {
    if (m_curves[0] != nullptr && phase == m_phase && parameters == m_parameters)
        return;
    if (m_curves[0] == nullptr || parameters != m_parameters || phase.sides != m_phase.sides ||
        phase.modes != m_phase.modes)
        m_series.setParameters(inputsOf(parameters, phase));
    m_parameters = parameters;
    m_phase = phase;
    m_equations.listActiveRows(phase, m_activeRows);
    m_equations.listGuards(phase, m_guards);
    m_guardCurves.resize(m_guards.size());
    m_dependent.adopt(phase, m_activeRows);

    m_series.select(m_equations.outputsOf(m_phase, m_guards, m_damping != 0));
    for (std::size_t i = 0; i < m_equations.motionVariables().size(); ++i)
        m_curves[i] = &m_series.variable(i);
    std::fill(m_own.begin(), m_own.end(), Coefficients());
    listProducts();
}

template <std::size_t Order>
void MotionSeries::solveOrder() {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::size_t n = layout.force.size;
    for (std::size_t i = 0; i < m_knowns.size(); ++i)
        m_solution[i] = m_knowns[i][Order];
    for (std::size_t place = 0; m_damping != 0 && place < m_activeRows.size(); ++place)
        m_solution[n + place] += m_damping * output(layout.speed[m_activeRows[place]])[Order];
    if constexpr (Order > 0)
        for (const Product& p : m_products)
            *p.sum += p.sign * (innerTerms<Order>(p.entry, p.unknown) + p.entry[Order] * p.unknown[0]);
    m_solver.solve(std::span(m_solution).first(n), std::span(m_solution).subspan(n, m_activeRows.size()));
    if (Order > 0 && m_solution.size() > m_knowns.size())
        return m_dependent.solveOrder(Order, m_series, m_unknowns, m_solution);
    for (std::size_t i = 0; i < m_solution.size(); ++i)
        m_unknowns[i][Order] = m_solution[i];
}

void MotionSeries::solveOrder(std::size_t order) {
    static constexpr auto byOrder = []<std::size_t... Order>(std::index_sequence<Order...>) {
        return std::array<void (MotionSeries::*)(), lastOrder + 1>{&MotionSeries::solveOrder<Order>...};
    }
    (std::make_index_sequence<lastOrder + 1>());
    (this->*byOrder[order])();
}

/// The solve leaves the rounding of the forces in the accelerations, by which a body at rest would sink into its
/// support. One step of iterative refinement takes it out.
void MotionSeries::refine(Values here) {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::size_t n = layout.force.size;
    m_correction.assign(m_knowns.size(), 0.0);
    for (std::size_t place = n; const std::size_t row : m_activeRows) {
        const double damped = m_damping != 0 ? m_damping * here[layout.speed[row]] : 0;
        m_correction[place++] = layout.rows.row(row, here).dot(m_solution, here[layout.bias[row]] + damped);
    }
    m_solver.solve(std::span(m_correction).first(n), std::span(m_correction).subspan(n));
    std::ranges::transform(m_correction, m_solution, m_solution.begin(), std::plus());
}

bool MotionSeries::start(const State& from, std::span<const std::uint32_t> held) {
    const Values here = m_series.evaluate(held);
    if (m_solver.factor(here, m_activeRows) != MultiplierSolver::Outcome::Solved)
        return false;
    solveOrder(0);
    if (!dependentRows().empty() && !m_dependent.solve(here, from.friction, m_solver, m_solution))
        return false;
    if (!m_activeRows.empty())
        refine(here);
    for (std::size_t i = 0; i < m_solution.size(); ++i)
        m_unknowns[i][0] = m_solution[i];
    return std::all_of(m_solution.begin(), m_solution.end(), [](double x) { return std::isfinite(x); });
}

bool MotionSeries::expand(const State& from, double unit, std::span<const std::uint32_t> held) {
    const Equations::StateLayout& state = m_equations.state();
    adopt(from.parameters, from.phase);
    *m_curves[0] = {from.time, unit};
    for (std::size_t i = 0; i < state.velocity.end(); ++i)
        value(i)[0] = from.values[i];
    if (!start(from, held))
        return false;
    Coefficients* const* const position = &m_curves[1];
    Coefficients* const* const velocity = position + state.velocity.first;
    for (std::size_t order = 1; order <= lastOrder; ++order) {
        const double share = unit / static_cast<double>(order);
        for (std::size_t i = 0; i < state.position.size; ++i)
            (*position[i])[order] = share * (*velocity[i])[order - 1];
        for (std::size_t i = 0; i < state.integrals.size; ++i)
            (*position[state.integrals[i]])[order] = share * output(m_equations.dynamics().integralRates[i])[order - 1];
        for (std::size_t i = 0; i < state.velocity.size; ++i)
            (*velocity[i])[order] = share * m_solution[i];
        m_series.findOrder(order);
        solveOrder(order);
    }
    findLedger(from, unit, lastOrder);
    findGuards(from, lastOrder);
    return true;
}

bool MotionSeries::followIn(const Phase& phase, const State& from, Curves path, std::size_t order) {
    adopt(from.parameters, phase);
    for (std::size_t i = 0; i < m_equations.motionVariables().size(); ++i)
        *m_curves[i] = *path[i];
    if (!start(from, {}))
        return false;
    for (std::size_t next = 1; next <= order; ++next) {
        m_series.findOrder(next);
        solveOrder(next);
    }
    return true;
}

bool MotionSeries::follow(const State& from, Curves path, double unit, std::size_t order) {
    if (!followIn(from.phase, from, path, order))
        return false;
    findLedger(from, unit, order);
    findGuards(from, order);
    return true;
}

bool MotionSeries::followPoint(const State& from, double time, Values values) {
    adopt(from.parameters, from.phase);
    *m_curves[0] = {time};
    for (std::size_t i = 0; i < m_equations.state().velocity.end(); ++i)
        value(i) = {values[i]};
    return follow(from, m_curves, 1, 0);
}

void MotionSeries::findLedger(const State& from, double unit, std::size_t order) {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const Equations::StateLayout& state = m_equations.state();
    const Lagrange& lagrange = m_equations.lagrange();
    // Each entry holds its power first.
    value(state.reactionWork) = output(layout.hiddenPower);
    value(state.appliedWork) = output(layout.appliedPower);
    value(state.dissipated) = output(layout.dragPower);
    for (std::size_t i = 0; i < layout.force.size; ++i)
        if (m_series.varies(layout.hiddenMomentum[i]) || output(layout.hiddenMomentum[i])[0] != 0)
            addProduct(value(state.reactionWork), 1, output(layout.hiddenMomentum[i]), acceleration(i), order);
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Block& rows = m_equations.rowsOf(c);
        const bool slides = isSliding(m_phase.grips[c]);
        const std::size_t entry = m_equations.ledgerEntryOf(c);
        for (std::size_t row = rows.first, end = slides ? rows.end() : m_equations.heldRows(m_phase, c).end();
             row < end; ++row) {
            if (!lagrange.rows[row].b.is(0))
                addProduct(value(entry), entry == state.dissipated ? 1 : -1, output(layout.b[row]), multiplier(row),
                           order);
            if (slides && row > rows.first)
                addProduct(value(state.dissipated), -1, multiplier(row), output(layout.speed[row]), order);
        }
    }
    *m_curves[m_layout.reactionPower] = value(state.reactionWork);
    for (std::size_t entry = state.reactionWork; entry < state.size; ++entry) {
        Coefficients& curve = value(entry);
        for (std::size_t k = std::min(Polynomial(curve).degree() + 1, lastOrder); k > 0; --k)
            curve[k] = unit * curve[k - 1] / static_cast<double>(k);
        curve[0] = from.values[entry];
    }
}

Coefficients MotionSeries::frictionGuard(const State& from, const Guard& guard, std::size_t order) const {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::size_t c = guard.index;
    const Block slips = m_equations.slipsOf(c);
    const auto slip = [&](std::size_t j) -> const Coefficients& { return output(layout.speed[slips[j]]); };
    Coefficients curve{};
    if (guard.kind == Guard::Kind::SlipStops) {
        const std::array<Coefficients, 2>& direction = m_dependent.directionOf(c);
        for (std::size_t j = 0; j < slips.size; ++j)
            addProduct(curve, 1, {direction.at(j)[0]}, slip(j), order);
        if (m_phase.grips[c] == Grip::BreaksAway) // from what counted as rest, which may lie on the other side
            curve[0] = std::max(curve[0], 0.0);
        // In a plane, the direction turns ever faster as the slip ends, so steps only close in on that time.
        curve[0] -=
            slips.size == 2 && m_phase.grips[c] == Grip::Slides ? slipThatStops * from.friction.slipScales[c] : 0;
    } else if (guard.kind == Guard::Kind::Veers) {
        Coefficients stray{};
        addProduct(stray, 1, slip(0), m_dependent.directionOf(c)[1], order);
        addProduct(stray, -1, slip(1), m_dependent.directionOf(c)[0], order);
        curve[0] = std::pow(slipThatVeers * from.friction.slipScales[c], 2);
        addProduct(curve, -1, stray, stray, order);
    } else {
        std::array<Coefficients, 2> load{};
        if (output(layout.loads[3 * c])[0] != 0 || m_series.varies(layout.loads[3 * c]))
            addProduct(load[0], 1, output(layout.loads[3 * c]), multiplier(m_equations.rowsOf(c - 1).first), order);
        for (std::size_t part = 0; part < 2; ++part) {
            addProduct(load.at(part), 1, output(layout.loads[3 * c + 1 + part]), multiplier(slips.first - 1), order);
            Coefficients limit{};
            addProduct(limit, 1, output(layout.staticFriction[c]), load.at(part), order);
            addProduct(curve, 1, limit, limit, order);
        }
        for (std::size_t row = slips.first; row < slips.end(); ++row)
            addProduct(curve, -1, multiplier(row), multiplier(row), order);
    }
    return curve;
}

void MotionSeries::findGuards(const State& from, std::size_t order) {
    for (std::size_t i = 0; i < m_guards.size(); ++i) {
        const auto [kind, c] = m_guards[i];
        Coefficients& curve = m_guardCurves[i];
        if (const auto plain = outputOf(m_guards[i])) {
            assign(curve, plain->second, output(plain->first));
        } else if (const std::size_t row = m_equations.rowsOf(c).first; kind == Guard::Kind::Release) {
            curve = multiplier(row);
        } else if (kind == Guard::Kind::Returns) {
            assign(curve, m_phase.sides[m_equations.switchOf(c)], multiplier(row));
        } else if (kind == Guard::Kind::BreaksThrough) {
            if (!m_otherSide)
                m_otherSide = std::make_unique<MotionSeries>(m_equations);
            Phase other = m_phase;
            const double side = other.sides[m_equations.switchOf(c)] *= -1;
            const bool exists = m_otherSide->followIn(other, from, m_curves, order);
            assign(curve, side, exists ? m_otherSide->multiplier(row) : Coefficients());
        } else {
            curve = frictionGuard(from, m_guards[i], order);
        }
        if (!std::isfinite(curve[0])) // a wall that does not reach this far, or a switch in a branch that is not taken
            curve = {};
    }
}

double MotionSeries::effort() const {
    constexpr double termsOfSmallModel = 100;
    return 1 + static_cast<double>(m_series.size() + m_products.size() + m_guards.size()) / termsOfSmallModel;
}

Arc MotionSeries::arc(double unit, double size) const {
    return {.size = size,
            .unit = unit,
            .curves = m_curves,
            .guards = m_guards,
            .guardCurves = m_guardCurves,
            .effort = effort()};
}

} // namespace clab
