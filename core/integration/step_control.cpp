#include "core/integration/step_control.h"

#include <algorithm>

namespace clab {
namespace {

/// Shares of a curve's own size.
constexpr double ofState = 3e-15;
constexpr double ofForce = 3e-14;
constexpr double ofLedger = 1e-13;

/// A value that is far below the rounding of its own past, or of the others, has no digits of its own to keep.
double floorOf(const Scales& scales, std::size_t index) {
    return 1e-16 * std::max(scales.peaks[index], scales.shared[index]);
}

/// Finds the span at which the last terms of some curves are small enough.
class TruncationError {
public:
    /// `guess` is about the span, over which a curve's size is taken.
    explicit TruncationError(double guess) : m_guess(guess) {}

    void weigh(const Coefficients& c, double share, double noise) {
        const bool hasTail = c[lastOrder - 1] != 0 || c[lastOrder] != 0;
        // A series with gaps is no polynomial.
        const std::size_t highest = hasTail ? lastOrder : Polynomial(c).degree();
        if (highest <= lastOrder / 2)
            return;
        double size =
            std::abs(c[0]) + (std::abs(c[1]) + (std::abs(c[2]) + std::abs(c[3]) * m_guess) * m_guess) * m_guess;
        size = size > 0 ? size : Polynomial(c).variation(m_guess);
        const double weight = 1 / (share * (size + noise) + smallestNumber);
        m_sum += c[highest] + c[highest - 1] + size;
        if (!hasTail) {
            m_span = std::min(m_span, std::pow(std::abs(c[highest]) * weight, -1.0 / static_cast<double>(highest)));
            return;
        }
        Terms excess{};
        for (std::size_t i = 0; i < excess.size(); ++i)
            excess[i] = std::max(double{m_excess[i]}, std::abs(c[firstWeighed + i]) * weight);
        m_excess = excess;
    }

    double span() const {
        if (!std::isfinite(m_sum))
            return 0;
        double span = m_span;
        double power = span == 1 ? 1 : std::pow(span, lastOrder);
        for (std::size_t order = lastOrder; order >= firstWeighed; --order, power /= span) {
            const double excess = m_excess[order - firstWeighed] * weights[order - firstWeighed];
            if (excess * power > 1) {
                span = std::pow(excess, -1.0 / static_cast<double>(order));
                power = 1 / excess;
            }
        }
        return span;
    }

private:
    /// The last two terms may lie in a gap, as those of exp(-u^8) do near 0. So the terms before them have limits too,
    /// which no series without a gap reaches.
    using Terms = std::array<double, 8>;
    static constexpr Terms weights{5e-8, 2e-7, 1e-6, 3e-6, 1e-5, 3e-5, 1, 1};
    static constexpr std::size_t firstWeighed = lastOrder + 1 - weights.size();

    double m_guess;
    Terms m_excess{}; // of each term, at a span of 1
    double m_span = 1;
    double m_sum = 0;
};

} // namespace

/// For a guard that is a gap or a speed, and may well be zero: a small share of the terms that cancel in it.
double StepControl::noiseOf(const State& from, const Guard& guard) const {
    if (guard.kind == Guard::Kind::Exit)
        return 0;
    const Equations& equations = m_motion.equations();
    const std::size_t row = equations.rowsOf(guard.index).first;
    const Block& values = equations.constraints()[guard.index].restrictsPosition() ? equations.state().position
                                                                                   : equations.state().velocity;
    const Values a =
        m_motion.series().values().subspan(equations.dynamics().rows[row * equations.state().velocity.size]);
    double size = 0;
    for (const std::size_t i : equations.modes()[from.phase.mode].columns[row])
        size += i < values.size ? std::abs(a[i]) * from.scales.of(values[i]) : 0;
    return std::isfinite(size) ? 1e-3 * size : 0;
}

double StepControl::convergentSpan(const State& from) const {
    const Equations::StateLayout& layout = m_motion.equations().state();
    double force = 0;
    for (const std::size_t row : m_motion.activeRows())
        force = std::max(force, std::abs(m_motion.multiplier(row)[0]));
    for (double guess = 1.0 / 10;;) {
        TruncationError tails(guess);
        for (std::size_t i = 0; i < layout.velocity.end(); ++i)
            tails.weigh(m_motion.value(i), ofState, floorOf(from.scales, i));
        for (std::size_t i = layout.reactionWork; i < layout.size; ++i)
            tails.weigh(m_motion.value(i), ofLedger, from.scales.energy);
        for (const std::size_t row : m_motion.activeRows())
            tails.weigh(m_motion.multiplier(row), ofForce, 1e-6 * force);
        for (std::size_t i = 0; i < m_motion.guards().size(); ++i)
            if (const Coefficients& guard = m_motion.guardCurves()[i]; Polynomial(guard).degree() > lastOrder / 2)
                tails.weigh(guard, ofForce,
                            m_motion.outputOf(m_motion.guards()[i]) ? noiseOf(from, m_motion.guards()[i])
                                                                    : 1e-6 * force);
        const double span = tails.span();
        if (span >= guess / 2 || span < 1e-9)
            return span;
        guess = span;
    }
}

double StepControl::speedAllowance(const State& from, std::size_t freedom, double span) const {
    const std::size_t index = m_motion.equations().state().velocity[freedom];
    const Polynomial speed(m_motion.value(index));
    return ofState * (std::abs(speed[0]) + speed.variation(span) + floorOf(from.scales, index)) + smallestNumber;
}

/// Whether the remainders of M, F and A change no velocity, and those of the powers no entry of the ledger.
bool StepControl::forcesAreSeen(const State& from, double duration, double span) const {
    const Equations::DynamicsLayout& layout = m_motion.equations().dynamics();
    const Equations::Mode& mode = m_motion.equations().modes()[m_motion.phase().mode];
    const std::size_t n = layout.force.size;
    const auto valueOf = [this](std::size_t output) { return std::abs(m_motion.series().output(output)[0]); };
    const auto timesCurve = [&](std::size_t output, const Coefficients& curve) {
        return m_remainders->of(output) == 0 ? 0
                                             : m_remainders->of(output) * Polynomial(curve).bounds(span).magnitude();
    };
    std::vector<double> unseen(n);
    std::vector<double> allowed(n);
    for (std::size_t i = 0; i < n; ++i) {
        allowed[i] = speedAllowance(from, i, span) / duration +
                     ofState * valueOf(layout.force[i]) / valueOf(layout.mass[i * n + i]);
        unseen[i] = m_remainders->of(layout.force[i]);
        for (std::size_t j = 0; j < n; ++j)
            unseen[i] += timesCurve(layout.mass[i * n + j], m_motion.acceleration(j));
    }
    for (const std::size_t row : m_motion.activeRows()) {
        double excess = m_remainders->of(layout.bias[row]);
        for (const std::size_t i : mode.columns[row]) {
            unseen[i] += timesCurve(layout.rows[row * n + i], m_motion.multiplier(row));
            excess += timesCurve(layout.rows[row * n + i], m_motion.acceleration(i)) -
                      valueOf(layout.rows[row * n + i]) * allowed[i];
        }
        if (!(excess <= 0))
            return false;
    }
    for (std::size_t i = 0; i < n; ++i)
        if (!(unseen[i] <= allowed[i] * valueOf(layout.mass[i * n + i])))
            return false;
    return std::ranges::all_of(std::array{layout.hiddenPower, layout.appliedPower, layout.dragPower}, [&](auto power) {
        return m_remainders->of(power) * duration <=
               ofLedger * (from.scales.energy +
                           Polynomial(m_motion.series().output(power)).bounds(span).magnitude() * duration) +
                   smallestNumber;
    });
}

/// A guard need not be known exactly where it is surely positive.
bool StepControl::guardsAreSeen(const State& from, double span) const {
    for (std::size_t i = 0; i < m_motion.guards().size(); ++i) {
        const auto plain = m_motion.outputOf(m_motion.guards()[i]);
        if (!plain || m_remainders->of(plain->first) == 0)
            continue;
        const Bounds series = Polynomial(m_motion.guardCurves()[i]).bounds(span);
        const Bounds truth = m_remainders->boundsOn(plain->first);
        const bool isPositive = series.low >= 0 && (plain->second > 0 ? truth.low >= 0 : truth.high <= 0);
        if (!isPositive && !(m_remainders->of(plain->first) <=
                             ofForce * (series.magnitude() + noiseOf(from, m_motion.guards()[i])) + smallestNumber))
            return false;
    }
    return true;
}

Remainders& StepControl::remainders() {
    if (!m_remainders || &m_remainders->series() != &m_motion.series())
        m_remainders.emplace(m_motion.series());
    return *m_remainders;
}

std::vector<double> StepControl::roundingOfAccelerations() {
    const Equations::DynamicsLayout& layout = m_motion.equations().dynamics();
    const std::size_t n = layout.force.size;
    remainders().estimateRounding({});
    std::vector<double> all(n);
    for (std::size_t i = 0; i < n; ++i)
        all[i] = m_remainders->roundingOf(layout.force[i]) / m_motion.series().values()[layout.mass[i * n + i]];
    return all;
}

double StepControl::visibleSpan(const State& from, double unit, double span) {
    m_shortened = m_bounded = false;
    if (remainders().areNegligible(span))
        return span;
    m_bounded = true;
    for (int tries = 0; span > 1e-9; ++tries) {
        m_remainders->bound(span);
        if (forcesAreSeen(from, span * unit, span) && guardsAreSeen(from, span))
            return span;
        m_shortened = true;
        span /= tries < 6 ? 2 : 8;
    }
    return 0;
}

double StepControl::clearance(const State& from, double span) {
    std::vector<double> sizes{0};
    for (const double peak : from.scales.peaks)
        sizes.push_back(1e-16 * peak);
    remainders().bound(span > 0 ? 32 * span : 1);
    m_remainders->estimateRounding(sizes);
    return m_remainders->clearance();
}

/// A step of the series ends where h|λ| is about 9 for the fastest mode, even once that mode has died away. Its low
/// orders then show that nothing else is happening.
bool StepControl::isLimitedByStiffness(const State& from, double span) const {
    const double fourth = span * span * span * span;
    bool decays = false;
    for (std::size_t i = 0; i < from.scales.peaks.size(); ++i) {
        const Coefficients& c = m_motion.value(i);
        if ((std::abs(c[4]) + std::abs(c[5]) * span) * fourth > 1e-12 * (std::abs(c[0]) + 1e-3 * from.scales.of(i)))
            return false;
        // An implicit step would also damp a mode that grows, whose terms all have one sign.
        const auto differ = [](double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); };
        decays = decays || differ(c[lastOrder], c[lastOrder - 1]) || differ(c[lastOrder], c[lastOrder - 2]);
    }
    return decays;
}

} // namespace clab
