#include "core/analysis/motion_search.h"

#include "core/expression/operation.h"

#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// A step resolves the motion, but a signal may be livelier than that. In seconds.
constexpr double widestGap = 0.03;
constexpr int fewestGaps = 4;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Gauss's rule, on halves for as long as those disagree with the whole, as they do at a kink.
template <typename Function>
double integral(const Function& f, double from, double to, double whole, double allowed, int depth) {
    using Rule = boost::math::quadrature::gauss<double, 7>;
    const double middle = (from + to) / 2;
    const double left = Rule::integrate(f, from, middle);
    const double right = Rule::integrate(f, middle, to);
    if (!(std::abs(left + right - whole) > allowed) || depth == 0)
        return left + right;
    return integral(f, from, middle, left, allowed, depth - 1) + integral(f, middle, to, right, allowed, depth - 1);
}

/// The time after which a list of times repeats itself. It may take several of them to a period.
double repetitionOf(const std::vector<double>& times) {
    constexpr std::size_t mostPerPeriod = 6;
    const auto spacing = [&](std::size_t lag, double slack) {
        const std::size_t periods = (times.size() - 1) / lag;
        const double period = (times[periods * lag] - times.front()) / static_cast<double>(periods);
        for (std::size_t i = lag; i < times.size(); ++i)
            if (std::abs(times[i] - times[i - lag] - period) > slack * period)
                return noValue;
        return period;
    };
    for (std::size_t lag = 1; lag <= mostPerPeriod && 2 * lag < times.size(); ++lag)
        if (const double exact = spacing(lag, 1e-7); !std::isnan(exact))
            return exact;
    return times.size() < 2 ? noValue : spacing(1, 0.2);
}

} // namespace

void MotionSearch::forEachStep(const std::function<bool(double, double)>& visit) {
    for (double from = 0; from < m_until;) {
        const double to = std::min(m_run.endOfStep(from), m_until);
        if (to <= from || !visit(from, to))
            return;
        from = to;
    }
}

void MotionSearch::sampleStep(double from, double to, double sign, double level) {
    const int gaps = std::max(fewestGaps, static_cast<int>(std::ceil((to - from) / widestGap)));
    const auto height = [&](double time) { return sign * within(time, to); };
    m_knots.clear();
    for (int i = 0; i <= gaps; ++i) {
        const double time = i == gaps ? to : from + (to - from) * i / gaps;
        m_knots.push_back({time, height(time)});
    }
    for (int i = gaps; i >= 0 && level < infinity; --i) {
        const Knot here = m_knots[i];
        const Knot before = m_knots[std::max(i - 1, 0)];
        const Knot after = m_knots[std::min(i + 1, gaps)];
        const double rise = here.value - std::min(before.value, after.value);
        if (!(here.value >= before.value && here.value >= after.value && rise > 1e-14 * std::abs(here.value) &&
              here.value + rise >= level))
            continue;
        // At an end of the step, there is a peak only if the signal falls towards that end.
        if ((i == 0 || i == gaps) &&
            height(here.time + 1e-5 * (i == 0 ? after.time - from : before.time - to)) <= here.value)
            continue;
        const auto [share, depth] = boost::math::tools::brent_find_minima(
            [&](double s) { return -height(std::lerp(before.time, after.time, s)); }, 0.0, 1.0, 26);
        m_knots.push_back({std::lerp(before.time, after.time, share), -depth});
    }
    std::sort(m_knots.begin(), m_knots.end(), [](const Knot& a, const Knot& b) { return a.time < b.time; });
}

double MotionSearch::crossing(Knot a, Knot b, double level, double end) {
    if (a.time == b.time || !((a.value - level) * (b.value - level) < 0))
        return a.value == level ? a.time : b.time;
    std::uintmax_t iterations = 60;
    const auto [left, right] = boost::math::tools::toms748_solve(
        [&](double time) { return within(time, end) - level; }, a.time, b.time, a.value - level, b.value - level,
        boost::math::tools::eps_tolerance<double>(48), iterations);
    return (left + right) / 2;
}

double MotionSearch::extreme(double sign) {
    double best = -infinity;
    forEachStep([&](double from, double to) {
        sampleStep(from, to, sign, best);
        for (const Knot& knot : m_knots)
            best = std::max(best, knot.value);
        return true;
    });
    return sign * std::max(best, sign * last());
}

double MotionSearch::mean() {
    double sum = 0;
    double end = 0;
    forEachStep([&](double from, double to) {
        const auto f = [&](double time) { return within(time, to); };
        double size = 0;
        const double whole = boost::math::quadrature::gauss<double, 7>::integrate(f, from, to, &size);
        sum += integral(f, from, to, whole, 1e-11 * size + 1e-14 * (to - from), 16);
        end = to;
        return true;
    });
    return end > 0 ? sum / end : last();
}

double MotionSearch::period() {
    const double level = mean();
    const double noise = 1e-10 * std::max(std::abs(level), 1e-3);
    std::array<std::vector<double>, 2> passes; // upwards and downwards
    std::optional<Knot> previous;
    double swing = 0;
    forEachStep([&](double from, double to) {
        sampleStep(from, to, 1, infinity);
        for (const Knot& knot : m_knots) {
            if (previous && (previous->value < level) != (knot.value < level))
                passes[knot.value < level ? 1 : 0].push_back(crossing(*previous, knot, level, to));
            swing = std::max(swing, std::abs(knot.value - level));
            previous = knot;
        }
        return true;
    });
    return swing > noise ? repetitionOf(passes[passes[1].size() > passes[0].size() ? 1 : 0]) : noValue;
}

double MotionSearch::firstPositive() {
    double found = m_signal(0, false) > 0 ? 0 : noValue;
    forEachStep([&](double from, double to) {
        if (std::isnan(found))
            sampleStep(from, to, 1, 0);
        for (std::size_t i = 0; i < m_knots.size() && std::isnan(found); ++i)
            if (m_knots[i].value > 0)
                found = i == 0 ? from : crossing(m_knots[i - 1], m_knots[i], 0, to);
        return std::isnan(found);
    });
    return found;
}

} // namespace clab
