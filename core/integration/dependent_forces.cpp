#include "core/integration/dependent_forces.h"

#include <Eigen/QR>

#include <algorithm>

namespace clab {
namespace {

using Eigen::Index;
using Values = std::span<const double>;

/// The term of one order in the product of two series.
double termOf(const double* a, const double* b, std::size_t order) {
    double sum = 0;
    for (std::size_t i = 0; i <= order; ++i)
        sum += a[i] * b[order - i];
    return sum;
}

/// Finds one more term of base^exponent.
void raise(const Coefficients& base, double exponent, Coefficients& power, std::size_t order) {
    double sum = 0;
    for (std::size_t i = 1; i <= order; ++i)
        sum += (exponent * static_cast<double>(i) - static_cast<double>(order - i)) * base[i] * power[order - i];
    power[order] = sum / (static_cast<double>(order) * base[0]);
}

/// A constraint that slides, with the series of what its law needs.
struct Slider {
    std::size_t constraint = 0;
    Block slips;
    bool isTwoSided = false;    // so that its normal force is a length, and no multiplier
    bool breaksAway = false;    // in two dimensions, where its direction is unknown
    std::array<Index, 2> own{}; // places in the solution of λ′ and λ, or −1
    Index friction = 0;         // the first of its unknowns
    Index turning = 0;          // likewise for its direction
    double force = 1;           // the unit of those two
    double crossWeight = 1;     // turns the acceleration of its slip into a force

    std::array<Coefficients, 2> direction{}, loadParts{}, slipRate{};
    Coefficients squaredLoad{}, load{}, limit{};
    // The slip along its first direction, the tangent of its angle from that, 1 + tan², and the cosine.
    Coefficients along{}, tangent{}, secantSquared{}, cosine{};
};

} // namespace

class DependentForces::Laws {
public:
    Laws(const Equations& equations, std::vector<std::size_t>& rows)
        : m_equations(equations), m_layout(equations.dynamics()), m_rows(rows) {}

    void adopt(const Phase& phase, std::span<const std::size_t> activeRows) {
        m_rows.clear();
        m_sliders.clear();
        for (std::size_t c = 0; c < phase.grips.size(); ++c) {
            if (!isSliding(phase.grips[c]))
                continue;
            const Block slips = m_equations.slipsOf(c);
            m_sliders.push_back({.constraint = c,
                                 .slips = slips,
                                 .isTwoSided = m_equations.constraints()[c].isEquality(),
                                 .breaksAway = phase.grips[c] == Grip::BreaksAway && slips.size == 2,
                                 .friction = std::ssize(m_rows)});
            for (std::size_t row = slips.first; row < slips.end(); ++row)
                m_rows.push_back(row);
        }
        m_firstSharing = std::ssize(m_rows);
        m_rows.insert(m_rows.end(), phase.sharingRows.begin(), phase.sharingRows.end());
        if (!m_rows.empty())
            layOut(activeRows);
    }

    bool solve(Values outputs, const FrictionState& friction, MultiplierSolver& solver, std::span<double> solution) {
        constexpr int mostIterations = 40;
        findResponses(outputs, solver);
        m_sharings = &friction.sharings;
        std::fill(solution.begin() + m_solved, solution.end(), 0.0);
        for (Slider& slider : m_sliders)
            aim(slider, outputs, friction.directions[slider.constraint]);

        double before = std::numeric_limits<double>::infinity();
        for (int iteration = 0; iteration < mostIterations; ++iteration) {
            const double size = linearize(outputs, solution, iteration == 0);
            const double error = m_residual.lpNorm<Eigen::Infinity>();
            if (!std::isfinite(error) || !m_jacobian.allFinite())
                return false;
            // Where several points break away together, their directions are at first no more than nearly decided.
            m_factors.setThreshold(m_unknownCount > std::ssize(m_rows) ? 1e-7 : 1e-13);
            m_inverse = m_factors.compute(m_jacobian).pseudoInverse();
            if (iteration > 0 && (error <= 1e-15 * size || (error <= 1e-6 * size && error > before / 2)))
                return true;
            before = iteration == 0 ? before : error;
            correct(solution, 0);
            if (m_isLinear) {
                for (Slider& slider : m_sliders)
                    findLoad(slider, outputs, solution);
                return m_factors.rank() == m_unknownCount;
            }
        }
        return false;
    }

    void solveOrder(std::size_t order, const Series& outputs, std::span<double* const> curves,
                    std::span<double> solution) {
        std::fill(solution.begin() + m_solved, solution.end(), 0.0);
        const auto publish = [&] {
            for (std::size_t i = 0; i < solution.size(); ++i)
                curves[i][order] = solution[i];
            for (Slider& slider : m_sliders)
                expandLoad(slider, outputs, curves, order);
        };
        publish();
        for (Slider& slider : m_sliders) {
            expandDirection(slider, outputs, order);
            for (std::size_t j = 0; j < slider.slips.size; ++j)
                m_residual[slider.friction + static_cast<Index>(j)] =
                    termOf(slider.limit.data(), slider.direction.at(j).data(), order);
            if (!slider.breaksAway)
                continue;
            expandSlipRate(slider, outputs, curves, order);
            const auto& [e, s] = std::tie(slider.direction, slider.slipRate);
            m_residual[slider.turning] =
                slider.force * (termOf(e[0].data(), e[0].data(), order) + termOf(e[1].data(), e[1].data(), order)) / 2;
            m_residual[slider.turning + 1] = slider.crossWeight * (termOf(s[0].data(), e[1].data(), order) -
                                                                   termOf(s[1].data(), e[0].data(), order));
        }
        for (std::size_t i = 0; i < m_sharings->size(); ++i)
            m_residual[m_firstSharing + static_cast<Index>(i)] = -sharedLoad((*m_sharings)[i], solution);
        correct(solution, order);
        publish();
        for (Slider& slider : m_sliders)
            if (slider.breaksAway)
                expandSlipRate(slider, outputs, curves, order);
    }

    const std::array<Coefficients, 2>& directionOf(std::size_t constraint) const {
        return std::ranges::find(m_sliders, constraint, &Slider::constraint)->direction;
    }

    void findResponse(std::size_t sharing, std::span<double> multipliers) const {
        const Eigen::VectorXd change =
            m_responses * m_inverse.col(m_firstSharing + static_cast<Index>(sharing)).head(m_responses.cols());
        for (std::size_t row = 0; row < multipliers.size(); ++row)
            multipliers[row] = m_places[row] < 0 ? 0 : change[m_places[row]];
    }

private:
    void layOut(std::span<const std::size_t> activeRows) {
        m_places.assign(m_layout.b.size, -1);
        auto place = static_cast<Index>(m_layout.force.size);
        for (const std::size_t row : activeRows)
            m_places[row] = place++;
        m_solved = place;
        for (const std::size_t row : m_rows)
            m_places[row] = place++;
        m_responses.resize(place, std::ssize(m_rows));
        m_unknownCount = std::ssize(m_rows);
        m_isLinear = true;
        for (Slider& slider : m_sliders) {
            const std::size_t c = slider.constraint;
            const bool hasPartner = !m_equations.constraints()[c].friction.coulomb->load[0].is(0);
            slider.own = {hasPartner ? m_places[m_equations.rowsOf(c - 1).first] : -1,
                          m_places[slider.slips.first - 1]};
            slider.turning = m_unknownCount;
            m_unknownCount += slider.breaksAway ? 2 : 0;
            m_isLinear = m_isLinear && !slider.breaksAway && !slider.isTwoSided;
        }
        m_residual.resize(m_unknownCount);
    }

    void findResponses(Values outputs, MultiplierSolver& solver) {
        const std::size_t n = m_layout.force.size;
        m_responses.setZero();
        for (Index j = 0; j < m_responses.cols(); ++j) {
            const std::span<double> response(m_responses.col(j).data(), m_solved);
            m_layout.rows.row(m_rows[j], outputs).addTo(response);
            solver.solve(response.first(n), response.subspan(n));
            m_responses(m_solved + j, j) = 1;
        }
    }

    /// Past a stop, the direction stays on the side that it was on, so that the law is smooth until the event is found.
    void aim(Slider& slider, Values outputs, Tangential e) const {
        if (slider.slips.size == 2 && !slider.breaksAway) {
            const Tangential slip{outputs[m_layout.speed[slider.slips[0]]], outputs[m_layout.speed[slider.slips[1]]]};
            slider.along[0] = std::copysign(std::hypot(slip[0], slip[1]), slip[0] * e[0] + slip[1] * e[1]);
            e = slider.along[0] == 0 ? e : Tangential{slip[0] / slider.along[0], slip[1] / slider.along[0]};
            slider.secantSquared[0] = slider.cosine[0] = 1;
        }
        slider.direction = {Coefficients{e[0]}, Coefficients{e[1]}};
    }

    /// Returns the derivatives of the normal force by λ′ and λ.
    Tangential findLoad(Slider& slider, Values outputs, Values solution) const {
        const Values w = m_layout.loads.of(outputs).subspan(3 * slider.constraint, 3);
        const auto at = [&](std::size_t i) { return slider.own.at(i) < 0 ? 0 : solution[slider.own.at(i)]; };
        const double a = slider.loadParts[0][0] = w[0] * at(0) + w[1] * at(1);
        const double b = slider.loadParts[1][0] = w[2] * at(1);
        Tangential slopes{0, w[2]};
        slider.load[0] = b;
        if (slider.isTwoSided) {
            // A length has a corner at 0, which is rounded far below what can be seen, so that it has a series.
            const double rounding = 1e-10 * forceScaleOf(slider, outputs) * std::abs(w[2]) + 1e-140;
            slider.squaredLoad[0] = a * a + b * b + rounding * rounding;
            slider.load[0] = std::sqrt(slider.squaredLoad[0]);
            slopes = {a * w[0] / slider.load[0], (a * w[1] + b * w[2]) / slider.load[0]};
        }
        slider.limit[0] = outputs[m_layout.kineticFriction[slider.constraint]] * slider.load[0];
        return slopes;
    }

    /// As a multiplier of the constraint's own row.
    double forceScaleOf(const Slider& slider, Values outputs) const {
        double force = 0;
        double inertia = 0;
        double squared = 0;
        for (const auto [i, a] : m_layout.rows.row(slider.slips.first - 1, outputs)) {
            force += std::abs(outputs[m_layout.force[i]]);
            inertia = std::max(inertia, outputs[m_layout.inertias[i]]);
            squared += a * a;
        }
        const double bias = std::abs(outputs[m_layout.bias[slider.slips.first - 1]]);
        return squared > 0 ? force / std::sqrt(squared) + inertia * bias / squared : 0;
    }

    double sharedLoad(const FrictionState::Sharing& sharing, Values solution) const {
        double sum = 0;
        for (const auto& [row, share] : sharing.shares)
            sum += m_places[row] < 0 ? 0 : share * solution[m_places[row]];
        return sum;
    }

    void addSlopes(Index law, Index place, double factor) {
        if (place >= 0)
            m_jacobian.row(law).head(m_responses.cols()) += factor * m_responses.row(place);
    }

    /// Finds the residual of each law and its derivatives. Returns the size of the forces in them.
    double linearize(Values outputs, Values solution, bool holdsDirections) {
        m_jacobian.setZero(m_unknownCount, m_unknownCount);
        m_jacobian.diagonal().head(m_responses.cols()).setOnes();
        double size = 0;
        for (Slider& slider : m_sliders) {
            const Tangential slopes = findLoad(slider, outputs, solution);
            const double coefficient = outputs[m_layout.kineticFriction[slider.constraint]];
            for (std::size_t j = 0; j < slider.slips.size; ++j) {
                const Index law = slider.friction + static_cast<Index>(j);
                const double e = slider.direction.at(j)[0];
                m_residual[law] = solution[m_solved + law] + slider.limit[0] * e;
                addSlopes(law, slider.own[0], coefficient * slopes[0] * e);
                addSlopes(law, slider.own[1], coefficient * slopes[1] * e);
            }
            if (slider.breaksAway)
                linearizeTurning(slider, outputs, solution, holdsDirections);
            size = std::max({size, std::abs(slider.limit[0]), slider.breaksAway ? slider.force : 0});
        }
        for (Index law = m_firstSharing; const FrictionState::Sharing& sharing : *m_sharings) {
            m_residual[law] = solution[m_solved + law] - sharedLoad(sharing, solution) - sharing.selfStress;
            for (const auto& [row, share] : sharing.shares)
                addSlopes(law, m_places[row], -share);
            size = std::max(size, std::abs(solution[m_solved + law++]));
        }
        return size;
    }

    /// The direction has length 1, and the slip has no acceleration across it.
    void linearizeTurning(Slider& slider, Values outputs, Values solution, bool holdsDirection) {
        const Tangential e{slider.direction[0][0], slider.direction[1][0]};
        const Index first = slider.turning;
        double mobility = 0;
        for (std::size_t j = 0; j < 2; ++j) {
            const SparseRow row = m_layout.rows.row(slider.slips[j], outputs);
            slider.slipRate.at(j)[0] = row.dot(solution, outputs[m_layout.bias[slider.slips[j]]]);
            mobility += row.dot({m_responses.col(slider.friction + static_cast<Index>(j)).data(), solution.size()});
        }
        const Tangential rate{slider.slipRate[0][0], slider.slipRate[1][0]};
        const double size = std::hypot(rate[0], rate[1]);
        slider.force = std::abs(slider.limit[0]) + (mobility > 0 ? size / mobility : 0);
        slider.force = slider.force > 0 ? slider.force : 1;
        slider.crossWeight = mobility + size > 0 ? 1 / (std::max(mobility, 0.0) + size / slider.force) : 1;
        m_jacobian(slider.friction, first) = m_jacobian(slider.friction + 1, first + 1) =
            slider.limit[0] / slider.force;

        m_residual[first] = slider.force * (e[0] * e[0] + e[1] * e[1] - 1) / 2;
        m_jacobian.row(first).segment<2>(first) << e[0], e[1];
        if (holdsDirection) {
            m_residual[first + 1] = 0;
            m_jacobian.row(first + 1).segment<2>(first) << -e[1], e[0];
            return;
        }
        const double weight = slider.crossWeight;
        m_residual[first + 1] = weight * (rate[0] * e[1] - rate[1] * e[0]);
        m_jacobian.row(first + 1).segment<2>(first) << -weight * rate[1] / slider.force,
            weight * rate[0] / slider.force;
        for (std::size_t j = 0; j < 2; ++j)
            for (const auto [i, a] : m_layout.rows.row(slider.slips[j], outputs))
                addSlopes(first + 1, static_cast<Index>(i), weight * a * (j == 0 ? e[1] : -e[0]));
    }

    void correct(std::span<double> solution, std::size_t order) {
        m_change.noalias() = -m_inverse.lazyProduct(m_residual);
        for (Index j = 0; j < m_responses.cols(); ++j)
            Eigen::VectorXd::Map(solution.data(), m_responses.rows()) += m_change[j] * m_responses.col(j);
        for (Slider& slider : m_sliders)
            for (std::size_t j = 0; j < 2 && slider.breaksAway; ++j)
                slider.direction.at(j)[order] += m_change[slider.turning + static_cast<Index>(j)] / slider.force;
    }

    void expandLoad(Slider& slider, const Series& outputs, std::span<double* const> curves, std::size_t order) const {
        const auto part = [&](std::size_t weight, Index place) {
            const Coefficients& factor = outputs.output(m_layout.loads[3 * slider.constraint + weight]);
            return place < 0 ? 0 : termOf(factor.data(), curves[place], order);
        };
        auto& [a, b] = slider.loadParts;
        slider.load[order] = b[order] = part(2, slider.own[1]);
        if (slider.isTwoSided) {
            a[order] = part(0, slider.own[0]) + part(1, slider.own[1]);
            slider.squaredLoad[order] = termOf(a.data(), a.data(), order) + termOf(b.data(), b.data(), order);
            raise(slider.squaredLoad, 0.5, slider.load, order);
        }
        slider.limit[order] =
            termOf(outputs.output(m_layout.kineticFriction[slider.constraint]).data(), slider.load.data(), order);
    }

    /// By way of its angle from the first direction, so that a straight slip has no pole where it stops.
    void expandDirection(Slider& slider, const Series& outputs, std::size_t order) const {
        if (slider.slips.size == 1 || slider.breaksAway || slider.along[0] == 0)
            return;
        auto& [x, y] = slider.direction;
        const Tangential slip{outputs.output(m_layout.speed[slider.slips[0]])[order],
                              outputs.output(m_layout.speed[slider.slips[1]])[order]};
        slider.along[order] = slip[0] * x[0] + slip[1] * y[0];
        slider.tangent[order] = 0;
        slider.tangent[order] =
            (slip[1] * x[0] - slip[0] * y[0] - termOf(slider.along.data(), slider.tangent.data(), order)) /
            slider.along[0];
        slider.secantSquared[order] = termOf(slider.tangent.data(), slider.tangent.data(), order);
        raise(slider.secantSquared, -0.5, slider.cosine, order);
        const double sine = termOf(slider.cosine.data(), slider.tangent.data(), order);
        x[order] = slider.cosine[order] * x[0] - sine * y[0];
        y[order] = slider.cosine[order] * y[0] + sine * x[0];
    }

    void expandSlipRate(Slider& slider, const Series& outputs, std::span<double* const> curves,
                        std::size_t order) const {
        for (std::size_t j = 0; j < 2; ++j) {
            const std::size_t row = slider.slips[j];
            double& rate = slider.slipRate.at(j)[order] = outputs.output(m_layout.bias[row])[order];
            for (std::size_t entry = m_layout.rows.entriesOf(row).first;
                 const std::size_t i : m_layout.rows.columnsOf(row))
                rate += termOf(outputs.output(entry++).data(), curves[i], order);
        }
    }

    const Equations& m_equations;
    const Equations::DynamicsLayout& m_layout;
    std::vector<std::size_t>& m_rows;
    std::vector<Slider> m_sliders;
    const std::vector<FrictionState::Sharing>* m_sharings = nullptr;

    std::vector<Index> m_places; // of each row's multiplier in the solution, or −1
    Index m_solved = 0;          // how much of that the symmetric solve gives
    Index m_firstSharing = 0;    // among the unknowns, which are the rows and then the directions
    Index m_unknownCount = 0;
    bool m_isLinear = true;

    Eigen::MatrixXd m_responses; // of the solution to a unit on each row
    Eigen::MatrixXd m_jacobian, m_inverse;
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> m_factors;
    Eigen::VectorXd m_residual, m_change;
};

DependentForces::DependentForces(const Equations& equations) : m_laws(std::make_unique<Laws>(equations, m_rows)) {}

DependentForces::~DependentForces() = default;

void DependentForces::adopt(const Phase& phase, std::span<const std::size_t> activeRows) {
    m_laws->adopt(phase, activeRows);
}

bool DependentForces::solve(Values outputs, const FrictionState& friction, MultiplierSolver& solver,
                            std::span<double> solution) {
    return m_laws->solve(outputs, friction, solver, solution);
}

void DependentForces::solveOrder(std::size_t order, const Series& outputs, std::span<double* const> curves,
                                 std::span<double> solution) {
    m_laws->solveOrder(order, outputs, curves, solution);
}

const std::array<Coefficients, 2>& DependentForces::directionOf(std::size_t constraint) const {
    return m_laws->directionOf(constraint);
}

void DependentForces::findResponse(std::size_t sharing, std::span<double> multipliers) const {
    m_laws->findResponse(sharing, multipliers);
}

} // namespace clab
