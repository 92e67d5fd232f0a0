#include "core/theory/small_motions.h"

#include "core/support/errors.h"

namespace clab {
namespace {

/// Modes of one frequency may be mixed at will. This turns them so that each moves one freedom that the later ones do
/// not.
MatrixXd alongFreedoms(const MatrixXd& shapes) {
    MatrixXd turn(shapes.cols(), 0);
    for (const double least : {1e-2, 1e-7}) {
        for (Index i = 0; i < shapes.rows() && turn.cols() < shapes.cols(); ++i) {
            VectorXd way = shapes.row(i);
            for (int pass = 0; pass < 2; ++pass)
                way -= turn * (turn.transpose() * way);
            if (way.norm() > least * shapes.norm()) {
                turn.conservativeResize(turn.rows(), turn.cols() + 1);
                turn.rightCols<1>() = way.normalized();
            }
        }
    }
    return turn.cols() == shapes.cols() ? turn : MatrixXd::Identity(shapes.cols(), shapes.cols());
}

} // namespace

SmallMotions::SmallMotions(const FrameMotion& motion, State rest)
    : m_frame(motion.frame()), m_rest(std::move(rest)), m_sizes(motion.manifold().sizes()) {
    const Linearisation linear(motion, m_rest);
    const Index d = linear.freedoms();
    const MatrixXd stiffness = linear.stiffness();
    m_kernel = linear.kernel;
    m_hasSideways = linear.sideways.cols() > 0;
    m_pace = linear.pace;
    m_freeWays = m_kernel * SingularValues(stiffness).kernel(linear.noise * m_pace);
    m_operator.resize(2 * d, 2 * d);
    m_operator << MatrixXd::Zero(d, d), MatrixXd::Identity(d, d), -stiffness, -linear.damping();

    const double asymmetry = (stiffness - stiffness.transpose()).norm() / m_pace + linear.damping().norm();
    if (asymmetry <= 100 * linear.noise)
        findNormalModes(linear);
    else
        findComplexModes(linear);
}

void SmallMotions::addMode(double frequency, double growth, const MatrixXd& plane) {
    VectorXd shape = m_kernel * plane.col(0).head(m_kernel.cols());
    Index largest = 0;
    const double size = shape.cwiseQuotient(m_sizes).cwiseAbs().maxCoeff();
    while (std::abs(shape[largest] / m_sizes[largest]) < (1 - 1e-6) * size)
        ++largest;
    const double sense = shape[largest] < 0 ? -1 : 1;
    const double unit = sense * shape.lpNorm<Eigen::Infinity>();
    const auto listed = [unit](const VectorXd& way) {
        std::vector<double> entries;
        for (const double entry : way)
            entries.push_back(std::abs(entry / unit) < 1e-8 ? 0 : entry / unit);
        return entries;
    };
    Equilibrium::Mode& mode = m_modes.emplace_back(Equilibrium::Mode{frequency, growth, listed(shape)});
    if (const VectorXd later = (m_kernel * plane.col(0).tail(m_kernel.cols()) - growth * shape) / frequency;
        frequency > 0 && (later - shape * (shape.dot(later) / shape.squaredNorm())).norm() > 0.05 * shape.norm())
        mode.later = listed(later);
    m_planes.emplace_back(sense * plane);
}

void SmallMotions::findNormalModes(const Linearisation& linear) {
    const Index d = linear.freedoms();
    SymmetricEigenvalues normal(linear.stiffness());
    for (Index first = 0, end = 0; first < d; first = end) {
        while (end < d && normal.values[end] - normal.values[first] <= 10 * linear.noise * m_pace)
            ++end;
        auto block = normal.vectors.middleCols(first, end - first);
        block = MatrixXd(block * alongFreedoms(m_sizes.cwiseInverse().asDiagonal() * m_kernel * block));
    }
    for (Index k = 0; k < d; ++k) {
        const double squared = std::abs(normal.values[k]) > linear.noise * m_pace ? normal.values[k] : 0;
        MatrixXd plane = MatrixXd::Zero(2 * d, 2);
        plane.col(0).head(d) = plane.col(1).tail(d) = normal.vectors.col(k);
        addMode(std::sqrt(std::max(squared, 0.0)), std::sqrt(std::max(-squared, 0.0)), plane);
        m_readers.emplace_back(m_planes.back().transpose());
    }
}

/// The plane of a pair of eigenvalues is the kernel of (A − λ)(A − λ*), which is real.
void SmallMotions::findComplexModes(const Linearisation& linear) {
    const Index d = linear.freedoms();
    const MatrixXd a = linear.balanced(m_operator);
    const MatrixXd identity = MatrixXd::Identity(2 * d, 2 * d);
    std::vector<std::complex<double>> values = eigenvaluesOf(a, linear.noise);
    // Two real ones make a mode, which the larger stands for.
    const auto firstComplex = std::stable_partition(values.begin(), values.end(), [](auto z) { return z.imag() == 0; });
    values.erase(values.begin() + (firstComplex - values.begin()) / 2, firstComplex);
    std::erase_if(values, [](auto z) { return z.imag() < 0; });
    std::ranges::stable_sort(values, {}, [](auto z) { return z.imag(); });

    const auto unbalanced = [&](MatrixXd columns, double factor) {
        columns.bottomRows(d) *= factor;
        return columns;
    };
    for (auto first = values.begin(); first != values.end();) {
        const std::complex<double> value = *first;
        const Index count = std::find_if(first, values.end(), [&](auto z) { return z != value; }) - first;
        first += count;
        const bool oscillates = value.imag() > 0;
        const SingularValues svd(oscillates ? MatrixXd(a * a - 2 * value.real() * a + std::norm(value) * identity)
                                            : MatrixXd(a - value.real() * identity));
        const MatrixXd space = svd.v.rightCols((oscillates ? 2 : 1) * count);
        MatrixXd planes(2 * d, 2 * count);
        for (Index k = 0; k < count; ++k) {
            // The start with the largest displacement, among those at right angles to the planes so far.
            const MatrixXd rest =
                space * SingularValues(planes.leftCols(2 * k).transpose() * space).kernel(1e-6 * m_pace);
            const VectorXd start = oscillates && rest.cols() > 0 ? rest * SingularValues(rest.topRows(d)).v.col(0)
                                                                 : VectorXd(space.col(k));
            planes.middleCols<2>(2 * k) << m_pace * start, a * start;
        }
        planes = unbalanced(planes, m_pace);
        const MatrixXd left = unbalanced(svd.u.rightCols(space.cols()), 1 / m_pace).transpose();
        const MatrixXd readers = oscillates ? solved(left * planes, left) : MatrixXd();
        for (Index k = 0; k < count; ++k) {
            addMode(value.imag(), value.real(), planes.middleCols<2>(2 * k));
            const double sense = m_planes.back().col(0).dot(planes.col(2 * k)) < 0 ? -1 : 1;
            m_readers.push_back(oscillates ? MatrixXd(sense * readers.middleRows<2>(2 * k)) : MatrixXd());
        }
    }
}

/// The same for all that is within half a turn, since the state jumps a little where the number changes.
int SmallMotions::stepsFor(const Manifold& manifold, const VectorXd& z) const {
    const double extent = manifold.extentOf(m_kernel * z.head(m_kernel.cols()));
    if (!(extent < 1e30))
        throw WorkError(Message("the constraints cannot be kept here"));
    return static_cast<int>(std::clamp(std::ceil(10 * extent), 6.0, 100.0));
}

State SmallMotions::stateOf(Manifold& manifold, const VectorXd& z, double time) const {
    const Index d = m_kernel.cols();
    const FrameMotion motion(manifold, m_frame, m_rest);
    State state = m_rest;
    MatrixXd ways = m_kernel;
    manifold.walk(state, m_kernel * z.head(d), stepsFor(manifold, z), &ways);
    motion.stop(state);
    manifold.velocityOf(state) += ways * z.tail(d);
    motion.carry(state, time);
    return state;
}

VectorXd SmallMotions::departureOf(Manifold& manifold, State state, const VectorXd& guess) const {
    constexpr int mostRounds = 40;
    const Index d = m_kernel.cols();
    const FrameMotion motion(manifold, m_frame, m_rest);
    motion.carry(state, -state.time);
    VectorXd z = guess.size() > 0 ? guess : VectorXd::Zero(2 * d);
    for (int round = 0; round < mostRounds; ++round) {
        State end = m_rest;
        MatrixXd ways = m_kernel;
        manifold.walk(end, m_kernel * z.head(d), stepsFor(manifold, z), &ways);
        const MatrixXd weighted = ways.transpose() * manifold.massAt(end);
        const MatrixXd reader = solved(weighted * ways, weighted);
        const VectorXd change = reader * manifold.wayBetween(end, state);
        z.head(d) += change;
        z.tail(d) = reader * manifold.toSpace(state, motion.velocityAt(state), -1);
        if (manifold.extentOf(ways * change) < (guess.size() > 0 ? 1e-6 : 1e-11))
            break;
    }
    return z;
}

State SmallMotions::startIn(Manifold& manifold, std::size_t mode) const {
    constexpr double usualExtent = 0.2;
    constexpr double mostNonlinearity = 0.1;
    const Index d = m_kernel.cols();
    const FrameMotion motion(manifold, m_frame, m_rest);
    const bool runsAway = m_modes[mode].growth > 0;
    VectorXd z = m_planes[mode].col(0);
    z *= (runsAway ? 0.05 : 1) * usualExtent / manifold.extentOf(m_kernel * z.head(d));
    for (int tries = 0; tries < 12 && m_modes[mode].frequency > 0; ++tries, z /= 2) {
        const State state = stateOf(manifold, z);
        const VectorXd expected = m_operator.bottomRows(d) * z;
        const VectorXd actual =
            m_kernel.transpose() * manifold.massAt(m_rest) * manifold.toSpace(m_rest, motion.accelerationAt(state), -1);
        if ((actual - expected).norm() <= mostNonlinearity * expected.norm() && isAdmissible(manifold, state))
            break;
    }
    return stateOf(manifold, z);
}

VectorXd SmallMotions::advanced(const VectorXd& z, double time) const {
    const Index d = m_kernel.cols();
    VectorXd scales = VectorXd::Ones(2 * d);
    scales.tail(d).setConstant(m_pace);
    return scales.asDiagonal() *
           (exponentialOf(time * scales.cwiseInverse().asDiagonal() * m_operator * scales.asDiagonal()) *
            z.cwiseQuotient(scales));
}

std::vector<double> SmallMotions::energiesOf(const VectorXd& z) const {
    const Index d = m_kernel.cols();
    std::vector<double> energies(m_modes.size(), noValue);
    for (std::size_t k = 0; k < energies.size(); ++k) {
        if (m_readers[k].size() == 0)
            continue;
        const VectorXd part = m_planes[k] * (m_readers[k] * z);
        energies[k] =
            (part.tail(d).squaredNorm() - part.head(d).dot(m_operator.bottomLeftCorner(d, d) * part.head(d))) / 2;
    }
    return energies;
}

} // namespace clab
