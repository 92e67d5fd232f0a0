#include "core/integration/displacement.h"

#include "core/support/errors.h"

#include <boost/numeric/odeint/stepper/runge_kutta_cash_karp54.hpp>

#include <algorithm>

namespace clab {

bool dependsOnItsWay(const Equations& equations) {
    return equations.state().integrals.size > 4 * equations.system().quaternions().size();
}

void displaceFar(Dynamics& dynamics, State& state, Values change) {
    if (!dependsOnItsWay(dynamics.equations()))
        return dynamics.displace(state.values, change);
    constexpr int mostTries = 1000;
    constexpr double tolerance = 1e-14;
    using Point = std::vector<double>;
    const Equations::StateLayout& layout = dynamics.equations().state();
    const auto slopeAt = [&](const Point& at, Point& slope, double) {
        dynamics.evaluate(state.time, at);
        std::ranges::fill(slope, 0.0);
        std::copy_n(change.begin(), layout.position.size, slope.begin());
        for (std::size_t i = 0; i < layout.integrals.size; ++i)
            slope[layout.integrals[i]] = dynamics.layout().kinematics.row(i, dynamics.outputs()).dot(change);
    };
    boost::numeric::odeint::runge_kutta_cash_karp54<Point> stepper;
    Point at = state.values;
    Point next = at;
    Point error = at;
    double left = 1;
    double share = 1;
    for (int tries = 0; left > 0 && tries < mostTries; ++tries) {
        stepper.do_step(slopeAt, at, 0.0, next, share, error);
        bool isGood = true;
        for (std::size_t i = layout.integrals.first; i < layout.integrals.end(); ++i)
            isGood = isGood && std::abs(error[i]) <= tolerance * (state.scales.of(i) + std::abs(next[i]));
        if (isGood) {
            at = next;
            left -= share;
        }
        share = std::min(left, share * (isGood ? 1.25 : 0.5));
    }
    dynamics.evaluate(state.time, state.values);
    if (left > 0)
        throw WorkError(Message("the constraints cannot be kept here"));
    state.values = at;
    dynamics.displace(state.values, Point(change.size())); // which gives quaternions their length again
}

} // namespace clab
