#include "core/integration/signal.h"

#include "core/integration/observer.h"
#include "core/support/errors.h"

namespace clab {
namespace {

constexpr double tolerance = 1e-12;

} // namespace

Signal::Signal(Run& run, const std::string& formula) : m_run(run), m_report{Report::Kind::Signal, {}, formula} {
    const Reports& reports = run.reports();
    if (reports.compiled(m_report)->uses({reports.layout().digits, 1}))
        run.countDigits();
}

bool Signal::usesForces() const {
    const Reports& reports = m_run.reports();
    return reports.compiled(m_report)->uses(reports.layout().accelerations) ||
           reports.compiled(m_report)->uses(reports.layout().multipliers);
}

double Signal::at(double time) {
    m_run.seek(time, true);
    return m_run.read({Report::Kind::Formula, {}, m_report.formula}, time)[0];
}

void Signal::forEachPiece(double from, double until, const Visit& visit, const Bounds& dull) {
    m_until = until;
    m_lastSize = until - from;
    m_pace = {0, from};
    for (double time = from; time < until;) {
        const double end = std::min(m_run.endOfStep(time), until);
        const State& state = m_run.m_current;
        if (end <= time)
            return;
        m_run.updateDigits();
        m_sizes.assign(1, 0.0);
        m_sizes.insert(m_sizes.end(), state.scales.peaks.begin(), state.scales.peaks.end());
        m_sizes.insert(m_sizes.end(), 3, state.scales.energy);
        if (!coverStep(time - state.time, std::min(end - state.time, m_run.m_integrator->arcFrom(state).size), visit,
                       dull))
            return;
        time = end;
    }
}

Signal::Reach Signal::reachOf(const Coefficients& c, double span, double least, const Bounds& dull) {
    Remainders& remainders = *m_remainders;
    const double allowed = tolerance * std::max(m_peak, std::isfinite(c[0]) ? std::abs(c[0]) : 0) +
                           16 * remainders.roundingOf(0) + smallestNumber;
    const auto converges = [&] {
        const double tail =
            (std::abs(c[lastOrder - 1]) + std::abs(c[lastOrder]) * span) * std::pow(span, lastOrder - 1);
        return !std::isfinite(c[0]) || tail <= allowed ||
               (std::isfinite(tail) && tail <= tolerance * Polynomial(c).variation(span));
    };
    if (converges() && remainders.areNegligible(span))
        return {span};
    for (; span >= least; span *= 0.6) {
        remainders.bound(span);
        if (const Bounds values = remainders.boundsOn(0); dull.contains(values.low) && dull.contains(values.high))
            return {span, true};
        if (converges() && remainders.of(0) <= allowed)
            return {span};
    }
    return {};
}

bool Signal::coverStep(double offset, double end, const Visit& visit, const Bounds& dull) {
    const State& state = m_run.m_current;
    const bool isFlat = m_run.m_integrator->arcFrom(state).kind == Arc::Kind::Flat;
    // A jump or a pole is closed in on down to this, and then passed.
    const double finest = 1e-14 * (state.time + end);
    for (double shortest = finest; offset < end;) {
        checkPace(state.time + offset);
        const double unit = std::min(end - offset, std::max(8 * m_lastSize, shortest));
        const auto [series, holdsUntil] = m_run.m_observer->expand(m_report, state, m_run.m_notes, offset, unit);
        if (!m_remainders || &m_remainders->series() != &series)
            m_remainders.emplace(series);
        m_remainders->estimateRounding(m_sizes);
        const double wanted = std::min(1.0, std::max(holdsUntil - offset, shortest) / unit);
        const double least = std::min(std::max(shortest / unit, 1e-4), wanted);
        const auto [span, isDull] = reachOf(series.output(0), wanted, least, dull);
        if (span == 0 && least * unit > 2 * shortest) {
            m_lastSize = least * unit / 8;
            continue;
        }
        const Coefficients& c = series.output(0);
        const Coefficients level{std::isfinite(c[0]) ? c[0] : noValue};
        const Piece piece{state.time + offset,
                          unit,
                          span > 0 ? span : least,
                          Polynomial(span > 0 && std::isfinite(c[0]) ? c : level),
                          m_remainders->roundingOf(0),
                          (span == 0 && std::isinf(m_remainders->boundsOn(0).magnitude()) &&
                           std::abs(c[0]) > 1.5 * m_farValue && m_farValue > 0) ||
                              (isFlat && std::isnan(c[0]))};
        if (!isDull && !visit(piece))
            return false;
        const double size = piece.span * unit;
        m_peak = std::max(m_peak, std::abs(level[0]));
        m_farValue = size > 1e8 * finest ? std::abs(c[0]) : m_farValue;
        m_lastSize = piece.span < wanted || span == 0 ? size : std::max(m_lastSize, size);
        shortest = span > 0 ? finest : 2 * shortest;
        offset = piece.span == 1 && unit == end - offset ? end : offset + size;
    }
    return true;
}

void Signal::checkPace(double time) {
    constexpr double piecesOfStretch = 3e5;
    if (std::fmod(++m_pace.effort, 256) == 0 && m_run.m_onProgress)
        m_run.m_onProgress(time);
    if (m_pace.effort < piecesOfStretch)
        return;
    if (const Message excess = m_run.excessOf(m_pace.effort / (time - m_pace.since), m_until - time); !excess.empty())
        throw RunFailure(Ending{time, excess}.message());
    m_pace = {0, time};
}

} // namespace clab
