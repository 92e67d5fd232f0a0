#include "core/integration/cone_problem.h"

#include <Eigen/QR>

#include <utility>
#include <vector>

namespace clab {
namespace {

/// Its rows are only those of the cones, each scaled so that its normal has the mobility 1.
class ConeSolver {
public:
    ConeSolver(const Eigen::MatrixXd& mobility, const Eigen::VectorXd& free, std::span<const Cone> cones) {
        std::vector<double> units;
        for (Cone cone : cones) {
            const double normal = mobility(cone.first, cone.first);
            const double tangential = mobility.diagonal().segment(cone.first + 1, cone.slips).sum();
            const double own = normal > 1e-12 * tangential ? normal : tangential;
            const double unit = own > 0 ? 1 / std::sqrt(own) : 1;
            const Eigen::Index first = std::exchange(cone.first, std::ssize(m_rows));
            for (Eigen::Index row = first; row <= first + cone.slips; ++row) {
                m_rows.push_back(row);
                units.push_back(unit);
            }
            cone.given /= unit;
            m_cones.push_back(cone);
            m_strides.push_back(tangential > 1e-12 * own ? own / tangential : 1);
        }
        m_units = Eigen::VectorXd::Map(units.data(), std::ssize(units));
        m_mobility = m_units.asDiagonal() * mobility(m_rows, m_rows) * m_units.asDiagonal();
        m_free = m_units.cwiseProduct(free(m_rows));
    }

    std::optional<Eigen::VectorXd> solve(Eigen::Index size) const {
        constexpr int mostRounds = 150;
        Eigen::VectorXd x = Eigen::VectorXd::Zero(m_free.size());
        Eigen::VectorXd best = x;
        double error = residual(x).norm();
        double least = error;
        const double scale = std::max(error, 1e-3 * m_free.norm());
        for (int round = 0, stalls = 0; round < mostRounds && least > 1e-14 * (scale + best.norm()); ++round) {
            if (!newtonStep(x, error)) {
                if (least <= 1e-12 * (scale + best.norm()))
                    break;
                // Shorter strides end a cycle.
                for (int i = 0, count = 10 * std::min(++stalls, 30); i < count; ++i)
                    sweep(x, stalls % 4 == 0 ? 0.3 : 1);
            }
            if (error = residual(x).norm(); error < least) {
                least = error;
                best = x;
            }
        }
        if (!(least <= 1e-7 * scale))
            return {};
        Eigen::VectorXd forces = Eigen::VectorXd::Zero(size);
        forces(m_rows) = m_units.cwiseProduct(best - residual(best));
        return forces;
    }

private:
    /// The nearest forces that a cone allows, and their derivatives.
    std::pair<Eigen::Vector3d, Eigen::Matrix3d> projected(const Cone& cone, const Eigen::Vector3d& trial) const {
        const bool isFree =
            cone.normal == Cone::Normal::Holds || (cone.normal == Cone::Normal::Pushes && trial[0] >= 0);
        Eigen::Vector3d forces(isFree ? trial[0] : cone.given, 0, 0);
        Eigen::Matrix3d slopes = Eigen::Matrix3d::Zero();
        slopes(0, 0) = isFree ? 1 : 0;
        const double limit = cone.friction * forces[0];
        const double length = trial.tail<2>().norm();
        if (!(limit > 0))
            return {forces, slopes};
        if (!cone.direction && length <= limit) {
            forces.tail<2>() = trial.tail<2>();
            slopes.bottomRightCorner<2, 2>().setIdentity();
            return {forces, slopes};
        }
        const Eigen::Vector2d e =
            cone.direction ? Eigen::Vector2d(-*cone.direction) : Eigen::Vector2d(trial.tail<2>() / length);
        forces.tail<2>() = limit * e;
        slopes.col(0).tail<2>() = cone.friction * slopes(0, 0) * e;
        if (!cone.direction)
            slopes.bottomRightCorner<2, 2>() = limit / length * (Eigen::Matrix2d::Identity() - e * e.transpose());
        return {forces, slopes};
    }

    Eigen::Vector3d stridesOf(std::size_t cone) const { return {1, m_strides[cone], m_strides[cone]}; }

    Eigen::Vector3d trialOf(std::size_t cone, const Eigen::VectorXd& x, double stride) const {
        Eigen::Vector3d trial = Eigen::Vector3d::Zero();
        for (Eigen::Index j = 0, row = m_cones[cone].first; j <= m_cones[cone].slips; ++j, ++row)
            trial[j] = x[row] - stride * stridesOf(cone)[j] * (m_mobility.col(row).dot(x) + m_free[row]);
        return trial;
    }

    Eigen::VectorXd residual(const Eigen::VectorXd& x) const {
        Eigen::VectorXd all = x;
        for (std::size_t i = 0; i < m_cones.size(); ++i)
            all.segment(m_cones[i].first, m_cones[i].slips + 1) -=
                projected(m_cones[i], trialOf(i, x, 1)).first.head(m_cones[i].slips + 1);
        return all;
    }

    void sweep(Eigen::VectorXd& x, double stride) const {
        for (std::size_t i = 0; i < m_cones.size(); ++i)
            x.segment(m_cones[i].first, m_cones[i].slips + 1) =
                projected(m_cones[i], trialOf(i, x, stride)).first.head(m_cones[i].slips + 1);
    }

    /// False if it gains too little.
    bool newtonStep(Eigen::VectorXd& x, double error) const {
        Eigen::MatrixXd jacobian = Eigen::MatrixXd::Identity(x.size(), x.size());
        for (std::size_t i = 0; i < m_cones.size(); ++i) {
            const Eigen::Index first = m_cones[i].first;
            const Eigen::Index count = m_cones[i].slips + 1;
            const Eigen::MatrixXd slopes = projected(m_cones[i], trialOf(i, x, 1)).second.topLeftCorner(count, count);
            jacobian.block(first, first, count, count) -= slopes;
            jacobian.middleRows(first, count) +=
                slopes * stridesOf(i).head(count).asDiagonal() * m_mobility.middleRows(first, count);
        }
        Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> factors;
        factors.setThreshold(1e-11);
        const Eigen::VectorXd step = factors.compute(jacobian).solve(residual(x));
        for (const double share : {1.0, 0.5, 0.25}) {
            if (const Eigen::VectorXd next = x - share * step; residual(next).norm() < (1 - share / 4) * error) {
                x = next;
                return true;
            }
        }
        return false;
    }

    std::vector<Cone> m_cones;
    std::vector<double> m_strides; // of their slips
    std::vector<Eigen::Index> m_rows;
    Eigen::VectorXd m_units, m_free;
    Eigen::MatrixXd m_mobility;
};

} // namespace

std::optional<Eigen::VectorXd> solveCones(const Eigen::MatrixXd& mobility, const Eigen::VectorXd& free,
                                          std::span<const Cone> cones) {
    return ConeSolver(mobility, free, cones).solve(free.size());
}

} // namespace clab
