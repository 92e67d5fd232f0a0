// A row A q̇ + b is the one-form α = A dq + b dt. By Frobenius's theorem a set of rows is holonomic exactly when each
// dα vanishes on every pair of directions that the set allows. Spin components are not the rates of any coordinates:
// their forms obey dσ(X, Y) = X × Y, so a row can be nonholonomic although its coefficients are constant.

#include "core/analysis/classification.h"

#include "core/integration/projection.h"
#include "core/support/errors.h"

#include <algorithm>
#include <numeric>

namespace clab {
namespace {

/// Components along the freedoms, and last along time.
using Direction = std::vector<double>;

constexpr int probeCount = 3;
constexpr double clearlyNonzero = 1e-6; // well above the error of the central differences

double product(const Direction& a, const Direction& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The size of the motion, but no more than a radian.
double lengthOf(const Dynamics& dynamics) {
    const Values peaks = dynamics.equations().state().position.of(dynamics.scales().peaks);
    const double largest =
        std::accumulate(peaks.begin(), peaks.end(), 0.0, [](double a, double b) { return std::max(a, b); });
    return largest > 0 ? std::min(largest, 1.0) : 1e-3;
}

/// Adds what is new in `direction` to an orthonormal basis.
void extend(std::vector<Direction>& basis, Direction direction) {
    const double before = product(direction, direction);
    for (const Direction& known : basis) {
        const double share = product(direction, known);
        for (std::size_t i = 0; i < direction.size(); ++i)
            direction[i] -= share * known[i];
    }
    const double after = product(direction, direction);
    if (!(after > 1e-14 * before))
        return;
    for (double& component : direction)
        component /= std::sqrt(after);
    basis.push_back(std::move(direction));
}

/// The rows and their derivatives at one point.
class Probe {
public:
    Probe(Dynamics& dynamics, State point) : m_dynamics(dynamics), m_point(std::move(point)) {}

    Direction form(std::size_t row) { return formAt(row, Direction(size()), 0); }

    std::size_t rank(const std::vector<std::size_t>& rows) {
        std::vector<Direction> basis;
        for (const std::size_t row : rows) {
            Direction a = form(row);
            a.pop_back();
            extend(basis, a);
        }
        return basis.size();
    }

    bool moves(std::size_t row) {
        const Direction here = form(row);
        Direction later(size());
        later.back() = 1;
        const Direction change = slope(row, later);
        return std::abs(here.back()) + std::sqrt(product(change, change)) >
               clearlyNonzero * std::sqrt(product(here, here));
    }

    /// Whether dα of one row vanishes on all directions that `rows` allow.
    bool closes(std::size_t row, const std::vector<std::size_t>& rows) {
        const std::vector<Direction> allowed = kernel(rows);
        const Direction alpha = form(row);
        std::vector<Direction> slopes;
        double scale = std::sqrt(product(alpha, alpha));
        for (const Direction& direction : allowed) {
            slopes.push_back(slope(row, direction));
            scale = std::max(scale, std::sqrt(product(slopes.back(), slopes.back())));
        }
        for (std::size_t i = 0; i < allowed.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                if (std::abs(product(slopes[i], allowed[j]) - product(slopes[j], allowed[i]) +
                             twist(alpha, allowed[i], allowed[j])) > clearlyNonzero * scale)
                    return false;
        return true;
    }

private:
    const Equations::StateLayout& layout() const { return m_dynamics.equations().state(); }
    std::size_t size() const { return layout().velocity.size + 1; }

    Direction formAt(std::size_t row, const Direction& direction, double distance) {
        std::vector<double> values = m_point.values;
        for (std::size_t i = 0; i < layout().position.size; ++i)
            values[i] += distance * direction[i];
        m_dynamics.evaluate(m_point.time + distance * direction.back(), values);
        Direction alpha(m_dynamics.row(row).begin(), m_dynamics.row(row).end());
        alpha.push_back(m_dynamics.coefficients(m_dynamics.equations().dynamics().b)[row]);
        return alpha;
    }

    Direction slope(std::size_t row, const Direction& direction) {
        const double h = 1e-5 * lengthOf(m_dynamics);
        Direction change = formAt(row, direction, h);
        const Direction behind = formAt(row, direction, -h);
        for (std::size_t i = 0; i < change.size(); ++i)
            change[i] = (change[i] - behind[i]) / (2 * h);
        return change;
    }

    /// α · (X × Y), over each body's three spin components.
    double twist(const Direction& alpha, const Direction& x, const Direction& y) const {
        double sum = 0;
        for (std::size_t body = layout().position.size; body < layout().velocity.size; body += 3) {
            for (std::size_t k = 0; k < 3; ++k) {
                const std::size_t i = body + (k + 1) % 3;
                const std::size_t j = body + (k + 2) % 3;
                sum += alpha[body + k] * (x[i] * y[j] - x[j] * y[i]);
            }
        }
        return sum;
    }

    std::vector<Direction> kernel(const std::vector<std::size_t>& rows) {
        std::vector<Direction> basis;
        for (const std::size_t row : rows)
            extend(basis, form(row));
        const auto forbidden = static_cast<std::ptrdiff_t>(basis.size());
        for (std::size_t axis = 0; axis < size() && basis.size() < size(); ++axis) {
            Direction unit(size());
            unit[axis] = 1;
            extend(basis, unit);
        }
        return {basis.begin() + forbidden, basis.end()};
    }

    Dynamics& m_dynamics;
    State m_point;
};

/// A point near `state` that has nothing special about it, and lies on the constraints that hold.
State nearby(Dynamics& dynamics, State state, int index) {
    const auto position = dynamics.equations().state().position.of(state.values);
    const double reach = 0.02 * lengthOf(dynamics);
    for (std::size_t i = 0; i < position.size(); ++i)
        position[i] += reach * std::sin(1 + 2.4 * static_cast<double>(i) + 1.7 * index);
    state.time += 0.003 * (1 + index);
    Projection projection(dynamics);
    for (int iteration = 0; iteration < 8; ++iteration)
        projection.applyToPositions(state);
    return state;
}

/// Drops rows that do not close until all that are left do.
bool isHolonomic(std::size_t row, std::vector<std::size_t> rows, const std::vector<std::size_t>& exact,
                 std::vector<Probe>& probes) {
    if (std::find(rows.begin(), rows.end(), row) == rows.end())
        rows.push_back(row);
    for (std::size_t before = rows.size() + 1; rows.size() < before;) {
        before = rows.size();
        const std::vector<std::size_t> all = rows;
        std::erase_if(rows, [&](std::size_t other) {
            return std::find(exact.begin(), exact.end(), other) == exact.end() &&
                   !std::all_of(probes.begin(), probes.end(), [&](Probe& probe) { return probe.closes(other, all); });
        });
    }
    return std::find(rows.begin(), rows.end(), row) != rows.end();
}

} // namespace

Classification Classification::of(const Equations& equations, const State& state) {
    Dynamics dynamics(equations);
    dynamics.adopt(state);
    std::vector<Probe> probes;
    probes.emplace_back(dynamics, state);
    try {
        for (int index = 0; index < probeCount; ++index)
            probes.emplace_back(dynamics, nearby(dynamics, state, index));
    } catch (const WorkError&) {
        // Next to a singularity, the points found so far must do.
    }

    std::vector<std::size_t> exact; // rows that are the rate of a G as they stand
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (dynamics.constraints()[c].restrictsPosition())
            exact.push_back(equations.rowsOf(c).first);

    Classification result{equations.state().velocity.size, probes.front().rank(dynamics.activeRows())};
    for (std::size_t c = 0; c < equations.system().constraints().size(); ++c) {
        const std::size_t row = equations.rowsOf(c).first;
        result.entries.push_back(
            {std::any_of(probes.begin(), probes.end(), [row](Probe& probe) { return probe.moves(row); }),
             isHolonomic(row, dynamics.activeRows(), exact, probes)});
    }
    return result;
}

} // namespace clab
