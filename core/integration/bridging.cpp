#include "core/integration/bridging.h"

#include <boost/numeric/odeint/stepper/runge_kutta_cash_karp54.hpp>

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

constexpr double tolerance = 1e-14;
/// The guards have no error estimate, so this must resolve them. In seconds.
constexpr double longest = 1e-3;

/// From values at 0, h, 2h and so on, by Newton's divided differences.
template <std::size_t Count>
void toCoefficients(std::array<double, Count>& c, double h) {
    for (std::size_t k = 1; k < Count; ++k)
        for (std::size_t j = Count - 1; j >= k; --j)
            c[j] = (c[j] - c[j - 1]) / (static_cast<double>(k) * h);
    for (std::size_t k = Count - 1; k-- > 1;)
        for (std::size_t j = k; j + 1 < Count; ++j)
            c[j] -= static_cast<double>(k) * h * c[j + 1];
}

} // namespace

double Bridging::tryToSpan(Series& motion, const State& from, double size, std::size_t guardCount) {
    using Values = std::vector<double>;
    const std::size_t count = from.values.size();
    const auto system = [&](const Values& values, Values& rates, double time) {
        std::copy_n(motion.evaluate(time, values).begin(), count, rates.begin());
    };
    boost::numeric::odeint::runge_kutta_cash_karp54<Values> formula;
    Values values = from.values;
    Values error(count);
    const double h = size / (nodeCount - 1);
    double ratio = 0;
    m_curves.resize(count + guardCount);
    for (std::size_t node = 0; node < nodeCount; ++node) {
        const double time = from.time + static_cast<double>(node) * h;
        if (node > 0)
            formula.do_step(system, values, time - h, h, error);
        const std::span<const double> outputs = motion.evaluate(time, values);
        for (std::size_t i = 0; i < m_curves.size(); ++i)
            m_curves[i][node] = i < count ? values[i] : outputs[i];
        for (std::size_t i = 0; i < count; ++i) {
            if (!std::isfinite(values[i] + outputs[i] + error[i])) // Odeint would accept it
                return noValue;
            ratio = std::max(ratio, std::abs(error[i]) / (tolerance * (1 + std::abs(values[i]))));
        }
    }
    return ratio;
}

void Bridging::span(Series& motion, const State& from, Arc& arc) {
    arc.values.clear();
    arc.guardValues.clear();
    for (arc.size = std::clamp(from.stepSize, 1e-9, longest); arc.size >= shortestStep(from.time);) {
        const double ratio = tryToSpan(motion, from, arc.size, arc.guards.size());
        arc.nextSize = arc.size * (std::isnan(ratio) ? 0.2 : std::clamp(0.85 * std::pow(ratio, -1.0 / 5), 0.2, 4.0));
        if (ratio <= 1) {
            for (std::size_t i = 0; i < m_curves.size(); ++i) {
                toCoefficients(m_curves[i], arc.size / (nodeCount - 1));
                (i < from.values.size() ? arc.values : arc.guardValues).emplace_back(m_curves[i]);
            }
            return;
        }
        arc.size = arc.nextSize;
    }
    arc.size = 0;
}

} // namespace clab
