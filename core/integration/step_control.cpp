#include "core/integration/step_control.h"

#include "core/integration/guards.h"
#include "core/mechanics/tolerances.h"

#include <algorithm>

namespace clab {
namespace {

double floorOf(const Scales& scales, std::size_t index) {
    return belowRounding * std::max(scales.peaks[index], scales.shared[index]);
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
            const double excess = m_excess[order - firstWeighed] * tailWeights[order - firstWeighed];
            if (excess * power > 1) {
                span = std::pow(excess, -1.0 / static_cast<double>(order));
                power = 1 / excess;
            }
        }
        return span;
    }

private:
    using Terms = std::array<double, tailWeights.size()>;
    static constexpr std::size_t firstWeighed = lastOrder + 1 - tailWeights.size();

    double m_guess;
    Terms m_excess{}; // of each term, at a span of 1
    double m_span = 1;
    double m_sum = 0;
};

} // namespace

/// For a guard that may well be zero: a small share of the terms that cancel in it. `force` is the largest multiplier.
double StepControl::noiseOf(const State& from, const Guard& guard, double force) const {
    if (guard.kind == Guard::Kind::Exit)
        return 1e-3;
    if (guard.kind == Guard::Kind::SlipStops || guard.kind == Guard::Kind::Veers) {
        const double scale = from.friction.slipScales[guard.index];
        return guard.kind == Guard::Kind::Veers ? slipThatVeers * scale * scale : 1e-3 * scale;
    }
    if (!m_motion.outputOf(guard))
        return 1e-6 * force * (guard.kind == Guard::Kind::Slips ? force : 1);
    const Equations& equations = m_motion.equations();
    const bool onPlaces = equations.constraints()[guard.index].restrictsPosition();
    const Block& values = onPlaces ? equations.state().position : equations.state().velocity;
    const Values here = m_motion.series().values();
    double size = onPlaces ? here[equations.dynamics().sizes[guard.index]] : 0;
    for (const auto [i, a] : equations.dynamics().rows.row(equations.rowsOf(guard.index).first, here))
        size += i < values.size ? std::abs(a) * from.scales.of(values[i]) : 0;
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
        for (const std::size_t row : m_motion.dependentRows())
            tails.weigh(m_motion.multiplier(row), ofForce, force);
        for (std::size_t i = 0; i < m_motion.guards().size(); ++i)
            if (const Coefficients& guard = m_motion.guardCurves()[i]; Polynomial(guard).degree() > lastOrder / 2)
                tails.weigh(guard, ofForce, noiseOf(from, m_motion.guards()[i], force));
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
    std::vector<double> inertias;
    findInertias(layout, m_motion.series().values(), inertias);
    const std::size_t n = layout.force.size;
    const auto valueOf = [this](std::size_t output) { return std::abs(m_motion.series().output(output)[0]); };
    const auto timesCurve = [&](std::size_t output, const Coefficients& curve) {
        return m_remainders->of(output) == 0 ? 0
                                             : m_remainders->of(output) * Polynomial(curve).bounds(span).magnitude();
    };
    std::vector<double> unseen(n);
    std::vector<double> allowed(n);
    for (std::size_t i = 0; i < n; ++i) {
        allowed[i] = speedAllowance(from, i, span) / duration + ofState * valueOf(layout.force[i]) / inertias[i];
        unseen[i] = m_remainders->of(layout.force[i]);
        for (std::size_t entry = layout.mass.entriesOf(i).first; const std::size_t j : layout.mass.columnsOf(i))
            unseen[i] += timesCurve(entry++, m_motion.acceleration(j));
    }
    for (const std::size_t row : m_motion.activeRows()) {
        double excess = m_remainders->of(layout.bias[row]);
        for (std::size_t entry = layout.rows.entriesOf(row).first; const std::size_t i : layout.rows.columnsOf(row)) {
            unseen[i] += timesCurve(entry, m_motion.multiplier(row));
            excess += timesCurve(entry, m_motion.acceleration(i)) - valueOf(entry) * allowed[i];
            ++entry;
        }
        if (!(excess <= 0))
            return false;
    }
    for (const std::size_t row : m_motion.dependentRows()) {
        const std::size_t c = m_motion.equations().ownerOf(row);
        const double ofCoefficient =
            timesCurve(layout.kineticFriction[c], m_motion.multiplier(m_motion.equations().rowsOf(c).first));
        for (std::size_t entry = layout.rows.entriesOf(row).first; const std::size_t i : layout.rows.columnsOf(row)) {
            unseen[i] += timesCurve(entry, m_motion.multiplier(row)) +
                         valueOf(entry) * valueOf(layout.loads[3 * c + 2]) * ofCoefficient;
            ++entry;
        }
    }
    for (std::size_t i = 0; i < n; ++i)
        if (!(unseen[i] <= allowed[i] * inertias[i]))
            return false;
    const Block& integrals = m_motion.equations().state().integrals;
    for (std::size_t i = 0; i < integrals.size; ++i)
        if (!(m_remainders->of(layout.integralRates[i]) * duration <= ofState * from.scales.of(integrals[i])))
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
                             ofForce * (series.magnitude() + noiseOf(from, m_motion.guards()[i], 0)) + smallestNumber))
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
    std::vector<double> all;
    findInertias(layout, m_motion.series().values(), all);
    for (std::size_t i = 0; i < n; ++i)
        all[i] = m_remainders->roundingOf(layout.force[i]) / all[i];
    return all;
}

double StepControl::visibleSpan(const State& from, double unit, double span) {
    m_shortened = m_bounded = false;
    if (remainders().areNegligible(span))
        return span;
    m_bounded = true;
    const auto isSeen = [&](Remainders::Fit fit) {
        m_remainders->bound(span, fit);
        return forcesAreSeen(from, span * unit, span) && guardsAreSeen(from, span);
    };
    if (isSeen(Remainders::Fit::Loose))
        return span;
    for (int tries = 0; span > 1e-9; ++tries) {
        if (isSeen(Remainders::Fit::Tight))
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
