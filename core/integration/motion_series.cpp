#include "core/integration/motion_series.h"

#include "core/expression/cauchy_product.h"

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
    : m_equations(equations), m_layout(equations.curves()), m_curves(m_layout.reactionPower + 1),
      m_own(m_curves.size() - equations.motionVariables().size()) {
    for (const Equations::Mode& mode : equations.modes())
        m_series.emplace_back(mode.dynamics);
    for (std::size_t i = 0; i < m_own.size(); ++i)
        m_curves[equations.motionVariables().size() + i] = &m_own[i];
}

std::optional<std::pair<std::size_t, double>> MotionSeries::outputOf(const Guard& guard) const {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    if (guard.kind == Guard::Kind::Exit)
        return std::pair(layout.firstExit + guard.index, 1);
    const std::size_t c = guard.index;
    const std::size_t row = m_equations.rowsOf(c).first;
    const std::size_t gap = m_equations.constraints()[c].restrictsPosition() ? layout.gaps[c] : layout.speed[row];
    if (guard.kind == Guard::Kind::Touch)
        return std::pair(gap, 1);
    if (guard.kind == Guard::Kind::SlipStops)
        return std::pair(gap, direction(m_phase.contacts[c]));
    if (guard.kind == Guard::Kind::Crosses)
        return std::pair(gap, m_phase.sides[m_equations.switchOf(c)]);
    if (guard.kind == Guard::Kind::Release && m_phase.isRedundant(row))
        return std::pair(gap, -1);
    return {};
}

std::vector<std::size_t> MotionSeries::wantedOutputs() const {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const Equations::Mode& mode = m_equations.modes()[m_phase.mode];
    const std::size_t n = layout.force.size;
    std::vector<std::size_t> wanted{layout.hiddenPower, layout.appliedPower, layout.dragPower};
    for (std::size_t i = 0; i < n; ++i) {
        wanted.insert(wanted.end(), {layout.force[i], layout.hiddenMomentum[i]});
        for (std::size_t j = mode.diagonalMass ? i : 0; j <= i; ++j)
            wanted.insert(wanted.end(), {layout.mass[i * n + j], layout.mass[j * n + i]});
    }
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Block& rows = m_equations.rowsOf(c);
        for (std::size_t row = rows.first; row < rows.end() && m_phase.contacts[c] != Contact::Open; ++row) {
            wanted.insert(wanted.end(),
                          {layout.b[row], layout.bias[row], layout.staticLimit[c], layout.kineticForce[c]});
            if (m_damping != 0)
                wanted.push_back(layout.speed[row]);
            for (const std::size_t i : mode.columns[row])
                wanted.push_back(layout.rows[row * n + i]);
        }
    }
    for (const Guard& guard : m_guards)
        if (const auto plain = outputOf(guard))
            wanted.push_back(plain->first);
    return wanted;
}

void MotionSeries::listProducts() {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const Equations::Mode& mode = m_equations.modes()[m_phase.mode];
    const std::size_t n = layout.force.size;
    m_solution.resize(n + m_activeRows.size());
    m_products.clear();
    m_knowns.clear();
    m_unknowns.clear();
    const auto add = [this](std::size_t entry, const Coefficients& unknown, std::size_t sum, double sign) {
        if (series().varies(entry))
            m_products.push_back({output(entry).data(), unknown.data(), &m_solution[sum], sign});
    };
    for (std::size_t i = 0; i < n; ++i) {
        m_knowns.push_back(output(layout.force[i]).data());
        m_unknowns.push_back(acceleration(i).data());
        for (std::size_t j = mode.diagonalMass ? i : 0; j < (mode.diagonalMass ? i + 1 : n); ++j)
            add(layout.mass[i * n + j], acceleration(j), i, -1);
    }
    for (std::size_t place = 0; place < m_activeRows.size(); ++place) {
        const std::size_t row = m_activeRows[place];
        m_knowns.push_back(output(layout.bias[row]).data());
        m_unknowns.push_back(multiplier(row).data());
        for (const std::size_t i : mode.columns[row]) {
            add(layout.rows[row * n + i], multiplier(row), i, 1);
            add(layout.rows[row * n + i], acceleration(i), n + place, 1);
        }
    }
    for (const std::size_t c : m_sliding)
        for (const std::size_t row = m_equations.rowsOf(c).first; const std::size_t i : mode.columns[row])
            add(layout.rows[row * n + i], multiplier(row), i, 1);
}

void MotionSeries::setDamping(double rate) {
    if (std::exchange(m_damping, rate) == 0)
        m_curves[0] = nullptr; // more outputs are wanted now
}

void MotionSeries::adopt(const std::vector<double>& parameters, const Phase& phase) {
    if (m_curves[0] != nullptr && phase == m_phase && parameters == m_parameters)
        return;
    if (m_curves[0] == nullptr || parameters != m_parameters || phase.sides != m_phase.sides ||
        phase.mode != m_phase.mode)
        m_series[phase.mode].setParameters(inputsOf(parameters, phase));
    m_parameters = parameters;
    m_phase = phase;
    m_equations.listActiveRows(phase, m_activeRows);
    m_equations.listGuards(phase, m_guards);
    m_guardCurves.resize(m_guards.size());
    m_sliding.clear();
    for (std::size_t c = 0; c < phase.contacts.size(); ++c)
        if (isSliding(phase.contacts[c]))
            m_sliding.push_back(c);
    series().select(wantedOutputs());
    for (std::size_t i = 0; i < m_equations.motionVariables().size(); ++i)
        m_curves[i] = &series().variable(i);
    std::fill(m_own.begin(), m_own.end(), Coefficients());
    listProducts();
}

template <std::size_t Order>
void MotionSeries::solveOrder() {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::size_t n = layout.force.size;
    for (std::size_t i = 0; i < m_solution.size(); ++i)
        m_solution[i] = m_knowns[i][Order];
    for (std::size_t place = 0; m_damping != 0 && place < m_activeRows.size(); ++place)
        m_solution[n + place] += m_damping * output(layout.speed[m_activeRows[place]])[Order];
    if constexpr (Order > 0)
        for (const Product& p : m_products)
            *p.sum += p.sign * (innerTerms<Order>(p.entry, p.unknown) + p.entry[Order] * p.unknown[0]);
    for (const std::size_t c : m_sliding) {
        const std::size_t row = m_equations.rowsOf(c).first;
        multiplier(row)[Order] = -direction(m_phase.contacts[c]) * output(layout.kineticForce[c])[Order];
        for (const std::size_t i : m_equations.modes()[m_phase.mode].columns[row])
            m_solution[i] += multiplier(row)[Order] * output(layout.rows[row * n + i])[0];
    }
    m_solver.solve(std::span(m_solution).first(n), std::span(m_solution).subspan(n));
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

bool MotionSeries::start(std::span<const std::uint32_t> held) {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const Equations::Mode& mode = m_equations.modes()[m_phase.mode];
    const Values here = series().evaluate(held);
    if (m_solver.factor({layout.mass.of(here), mode.diagonalMass, layout.rows.of(here), mode.columns, m_activeRows},
                        layout.force.size) != MultiplierSolver::Outcome::Solved)
        return false;
    solveOrder(0);
    return std::all_of(m_solution.begin(), m_solution.end(), [](double x) { return std::isfinite(x); });
}

bool MotionSeries::expand(const State& from, double unit, std::span<const std::uint32_t> held) {
    const Equations::StateLayout& state = m_equations.state();
    adopt(from.parameters, from.phase);
    *m_curves[0] = {from.time, unit};
    for (std::size_t i = 0; i < state.velocity.end(); ++i)
        value(i)[0] = from.values[i];
    if (!start(held))
        return false;
    Coefficients* const* const position = &m_curves[1];
    Coefficients* const* const velocity = position + state.velocity.first;
    for (std::size_t order = 1; order <= lastOrder; ++order) {
        const double share = unit / static_cast<double>(order);
        for (std::size_t i = 0; i < state.position.size; ++i)
            (*position[i])[order] = share * (*velocity[i])[order - 1];
        for (std::size_t i = 0; i < state.velocity.size; ++i)
            (*velocity[i])[order] = share * m_solution[i];
        series().findOrder(order);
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
    if (!start({}))
        return false;
    for (std::size_t next = 1; next <= order; ++next) {
        series().findOrder(next);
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
    const Lagrange& lagrange = m_equations.modes()[m_phase.mode].lagrange;
    // Each entry holds its power first.
    value(state.reactionWork) = output(layout.hiddenPower);
    value(state.appliedWork) = output(layout.appliedPower);
    value(state.dissipated) = output(layout.dragPower);
    for (std::size_t i = 0; i < layout.force.size; ++i)
        if (series().varies(layout.hiddenMomentum[i]) || output(layout.hiddenMomentum[i])[0] != 0)
            addProduct(value(state.reactionWork), 1, output(layout.hiddenMomentum[i]), acceleration(i), order);
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Block& rows = m_equations.rowsOf(c);
        for (std::size_t row = rows.first; row < rows.end() && m_phase.contacts[c] != Contact::Open; ++row) {
            if (lagrange.rows[row].b.is(0))
                continue;
            const std::size_t entry = ledgerEntryOf(m_equations, c);
            addProduct(value(entry), entry == state.dissipated ? 1 : -1, output(layout.b[row]), multiplier(row), order);
        }
    }
    for (const std::size_t c : m_sliding) {
        const std::size_t row = m_equations.rowsOf(c).first;
        addProduct(value(state.dissipated), -1, multiplier(row), output(layout.speed[row]), order);
    }

    *m_curves[m_layout.reactionPower] = value(state.reactionWork);
    for (std::size_t entry = state.reactionWork; entry < state.size; ++entry) {
        Coefficients& curve = value(entry);
        for (std::size_t k = std::min(Polynomial(curve).degree() + 1, lastOrder); k > 0; --k)
            curve[k] = unit * curve[k - 1] / static_cast<double>(k);
        curve[0] = from.values[entry];
    }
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
            // A contact about to slip forward is being held back, with a negative multiplier.
            curve = output(m_equations.dynamics().staticLimit[c]);
            addProduct(curve, kind == Guard::Kind::SlipForward ? 1 : -1, {1}, multiplier(row), order);
        }
        if (!std::isfinite(curve[0])) // a wall that does not reach this far, or a switch in a branch that is not taken
            curve = {};
    }
}

double MotionSeries::effort() const {
    constexpr double termsOfSmallModel = 100;
    return 1 + static_cast<double>(series().size() + m_products.size() + m_guards.size()) / termsOfSmallModel;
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
