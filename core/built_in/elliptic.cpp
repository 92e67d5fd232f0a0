// The pendulum, with ω² = g/l and k² = sin²(θ₀/2) + (θ̇₀/2ω)²:
//   k < 1, swinging:   sin(θ/2) = k sn(ωt + u₀, k)
//   k > 1, circling:   θ/2 = am(±kωt + u₀, 1/k)

#include "core/built_in/elliptic.h"

#include <boost/math/special_functions/ellint_1.hpp>
#include <boost/math/special_functions/ellint_2.hpp>
#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include <numbers>

namespace clab::models {
namespace {

constexpr double pi = std::numbers::pi;

using Precision = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

/// Both cases are evaluated and one is chosen, so the other must pass quietly.
bool inDomain(double argument, double modulus) {
    return std::isfinite(argument) && modulus >= 0 && modulus < 1;
}

double ellipticF(double amplitude, double modulus) {
    return inDomain(amplitude, modulus) ? boost::math::ellint_1(modulus, amplitude, Precision()) : noValue;
}

double jacobiAmplitude(double u, double modulus) {
    if (!inDomain(u, modulus))
        return noValue;
    const double halfPeriod = 2 * boost::math::ellint_1(modulus, Precision());
    const double halfTurns = std::round(u / halfPeriod);
    double cn = 0;
    double dn = 0;
    const double sn = boost::math::jacobi_elliptic(modulus, u - halfTurns * halfPeriod, &cn, &dn, Precision());
    return halfTurns * pi + std::atan2(sn, cn);
}

double arcLength(double angle, double aspect) {
    if (!std::isfinite(angle))
        return noValue;
    if (aspect >= 1)
        return aspect * boost::math::ellint_2(std::sqrt(1 - 1 / (aspect * aspect)), angle, Precision());
    const double modulus = std::sqrt(1 - aspect * aspect);
    return boost::math::ellint_2(modulus, Precision()) + boost::math::ellint_2(modulus, angle - pi / 2, Precision());
}

} // namespace

Expression ellipseArc(const Expression& angle, const Expression& aspect) {
    return Expression::call("arc", arcLength, angle, aspect);
}

Expression exactPendulumAngle(const Expression& time, const Expression& stiffness, const Expression& theta0,
                              const Expression& rate0) {
    const auto amplitudeAfter = [](const Expression& advance, const Expression& start, const Expression& modulus) {
        return Expression::call("am", jacobiAmplitude, advance + Expression::call("F", ellipticF, start, modulus),
                                modulus);
    };
    const Expression omega = sqrt(stiffness);
    const Expression turns = 2 * pi * round(theta0 / (2 * pi));
    const Expression half = (theta0 - turns) / 2;
    const Expression k = sqrt(square(sin(half)) + square(rate0 / (2 * omega)));

    const Expression sine = k * sin(amplitudeAfter(omega * time, atan2(sin(half), rate0 / (2 * omega)), k));
    const Expression swinging = 2 * atan2(sine, sqrt(1 - square(sine)));
    const Expression circling = 2 * amplitudeAfter(sign(rate0) * k * omega * time, half, 1 / k);
    return ifPositive(stiffness, turns + ifPositive(1 - k, swinging, circling), theta0 + rate0 * time);
}

} // namespace clab::models
