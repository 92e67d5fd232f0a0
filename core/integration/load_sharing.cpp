#include "core/integration/load_sharing.h"

#include <Eigen/QR>

#include <algorithm>
#include <numeric>

namespace clab {
namespace {

/// What one contact asks of the self-stresses z: with u = at + slopes·z, its first entry exceeds the length of the
/// rest.
struct Demand {
    double room() const { return at[0] - at.tail<2>().norm(); }

    Eigen::Vector3d at = Eigen::Vector3d::Zero();
    Eigen::Matrix3Xd slopes;
};

/// `responses` has a row for each multiplier, and a column for each self-stress.
std::vector<Demand> demandsOf(const Dynamics& dynamics, const Eigen::MatrixXd& responses) {
    std::vector<Demand> demands;
    const auto add = [&](const Block& rows, double factor) {
        Demand demand{.slopes = Eigen::Matrix3Xd::Zero(3, responses.cols())};
        for (Eigen::Index j = 0; j < static_cast<Eigen::Index>(rows.size); ++j) {
            const auto row = static_cast<Eigen::Index>(rows.first) + j;
            demand.at[j] = (j == 0 ? factor : 1) * dynamics.multiplier(row);
            demand.slopes.row(j) = (j == 0 ? factor : 1) * responses.row(row);
        }
        demand.slopes = (demand.slopes.array().abs() > 1e-9).select(demand.slopes, 0);
        if (!demand.slopes.isZero(0))
            demands.push_back(std::move(demand));
    };
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const Constraint& constraint = dynamics.constraints()[c];
        const Block& rows = dynamics.equations().rowsOf(c);
        if (dynamics.phase().contacts[c] != Contact::Closed)
            continue;
        if (constraint.is<OneSided>())
            add({rows.first, 1}, 1);
        if (!constraint.friction.coulomb || dynamics.phase().grips[c] != Grip::Sticks)
            continue;
        const double coefficient = dynamics.coefficient(dynamics.layout().staticFriction[c]);
        const std::size_t before = demands.size();
        add(rows, constraint.isEquality() ? 0 : coefficient * dynamics.coefficient(dynamics.layout().loads[3 * c + 2]));
        if (demands.size() > before)
            demands.back().at[0] = coefficient * dynamics.load(c);
    }
    return demands;
}

/// Gives the same number to the self-stresses that a demand links.
std::vector<Eigen::Index> clustersOf(const std::vector<Demand>& demands, Eigen::Index count) {
    std::vector<Eigen::Index> clusters(count);
    std::iota(clusters.begin(), clusters.end(), 0);
    for (const Demand& demand : demands) {
        Eigen::Index first = -1;
        for (Eigen::Index j = 0; j < count; ++j) {
            if (demand.slopes.col(j).isZero(0))
                continue;
            first = first < 0 ? clusters[j] : first;
            std::ranges::replace(clusters, Eigen::Index{clusters[j]}, first);
        }
    }
    return clusters;
}

/// Maximizes the least room m by the barrier method, which ends amid the best solutions and not at their edge: Boyd and
/// Vandenberghe, Convex Optimization (2004), §11.3 and §11.6. The forces are of the order of 1, and x is z and then m.
class Barrier {
public:
    explicit Barrier(std::vector<Demand> demands)
        : m_demands(std::move(demands)), m_count(m_demands.front().slopes.cols()),
          m_terms(3 * std::ssize(m_demands) + 2 * m_count, m_count + 1), m_x(Eigen::VectorXd::Zero(m_count + 1)) {
        m_x[m_count] = std::ranges::min(m_demands, {}, &Demand::room).room() - 1;
    }

    Eigen::VectorXd bestStresses() {
        constexpr int mostSteps = 50;
        const auto barriers = static_cast<double>(m_terms.rows());
        for (double weight = barriers; weight < 1e13 * barriers; weight *= 10) {
            for (int step = 0; step < mostSteps && newtonStep(weight) > 0.05;)
                ++step;
            if (barriers / weight < 0.1 * std::abs(m_x[m_count]))
                break;
        }
        return m_x.head(m_count);
    }

private:
    /// The Hessian is a sum of squares, which are factored as they are, since its own condition passes 10²⁴.
    /// Returns Newton's decrement.
    double newtonStep(double weight) {
        constexpr double largestStress = 10;
        Eigen::VectorXd descent = weight * Eigen::VectorXd::Unit(m_count + 1, m_count);
        m_terms.setZero();
        Eigen::Index row = 0;
        for (const Demand& demand : m_demands) {
            const Eigen::Vector3d u = demand.at + demand.slopes * m_x.head(m_count);
            const double length = u.tail<2>().norm();
            const Eigen::Vector2d e = length > 0 ? Eigen::Vector2d(u.tail<2>() / length) : Eigen::Vector2d(1, 0);
            const Eigen::Vector2d ends(u[0] - m_x[m_count] - length, u[0] - m_x[m_count] + length);
            for (const int end : {0, 1}) {
                const double sign = 2 * end - 1;
                m_terms.row(row) << Eigen::RowVector3d(1, sign * e[0], sign * e[1]) * demand.slopes, -1;
                descent += (m_terms.row(row++) /= ends[end]).transpose();
            }
            m_terms.row(row++).head(m_count) =
                std::sqrt(2 / ends.prod()) * Eigen::RowVector3d(0, -e[1], e[0]) * demand.slopes;
        }
        for (Eigen::Index j = 0; j < m_count; ++j)
            for (const double sign : {-1, 1})
                descent[j] += m_terms(row++, j) = sign / (largestStress + sign * m_x[j]);

        const Eigen::HouseholderQR<Eigen::MatrixXd> factors(m_terms);
        const auto triangle = factors.matrixQR().topRows(m_count + 1).triangularView<Eigen::Upper>();
        const Eigen::VectorXd half = triangle.transpose().solve(descent);
        if (!half.allFinite())
            return 0;
        m_x += triangle.solve(half) / (1 + half.norm());
        return half.norm();
    }

    std::vector<Demand> m_demands;
    Eigen::Index m_count;
    Eigen::MatrixXd m_terms;
    Eigen::VectorXd m_x;
};

/// Returns whether it has changed anything.
bool relieve(const std::vector<Demand>& all, const std::vector<Eigen::Index>& members, State& state) {
    constexpr double enoughRoom = 1e-3;
    std::vector<Demand> demands;
    double force = 0;
    for (const Demand& demand : all) {
        if (Eigen::Matrix3Xd slopes = demand.slopes(Eigen::seqN(0, 3), members); !slopes.isZero(0)) {
            demands.push_back({demand.at, std::move(slopes)});
            force = std::max(force, demand.at.norm());
        }
    }
    if (!(force > 0) || std::ranges::min(demands, {}, &Demand::room).room() > enoughRoom * force)
        return false;
    for (Demand& demand : demands)
        demand.at /= force;
    const Eigen::VectorXd stresses = force * Barrier(std::move(demands)).bestStresses();
    for (Eigen::Index j = 0; j < stresses.size(); ++j)
        state.friction.sharings[members[j]].selfStress += stresses[j];
    return true;
}

} // namespace

bool shareLoad(Dynamics& dynamics, State& state) {
    const auto count = std::ssize(state.friction.sharings);
    const std::size_t rows = dynamics.layout().b.size;
    Eigen::MatrixXd responses(rows, count);
    for (Eigen::Index j = 0; j < count; ++j)
        dynamics.dependentForces().findResponse(j, {responses.col(j).data(), rows});
    const std::vector<Demand> demands = demandsOf(dynamics, responses);
    const std::vector<Eigen::Index> clusters = clustersOf(demands, count);

    bool hasChanged = false;
    for (Eigen::Index cluster = 0; cluster < count; ++cluster) {
        std::vector<Eigen::Index> members;
        for (Eigen::Index j = 0; j < count; ++j)
            if (clusters[j] == cluster)
                members.push_back(j);
        hasChanged = (!members.empty() && relieve(demands, members, state)) || hasChanged;
    }
    return !hasChanged || dynamics.solve(state);
}

} // namespace clab
