#include "core/built_in/cylinder_parts.h"

namespace clab::models {
namespace {

/// In a circle the height is harmonic. Between plates, or without speed, the ball falls at g/(1+k).
void addExactHeight(Presentation& show, const Cylinder& c, const Expression& t) {
    const auto falling = c.vz0 * t - c.g / (1 + c.k) * t * t / 2;
    const auto circling = c.speed / c.rho();
    const auto frequency = sqrt(c.k / (1 + c.k)) * abs(circling);
    const auto middle = (c.k * circling * c.r * c.normalSpin0 - c.g) / (c.k * square(circling));
    const auto bobbing = 2 * middle * square(sin(frequency * t / 2)) + c.vz0 / frequency * sin(frequency * t);
    if (c.section == "circle")
        show.plots.exact("z", ifPositive(frequency, bobbing, falling));
    else if (c.section == "plates")
        show.plots.exact("z", falling);
}

/// Of the centre's path.
Expression curvature(const Ball& ball) {
    const Bindings alongWall{{ball.centre.position.x, ball.tau.x}, {ball.centre.position.y, ball.tau.y}};
    const Vector turning{derivativeAlong(ball.gradient.x, alongWall), derivativeAlong(ball.gradient.y, alongWall), 0};
    return -dot(ball.tau, turning) / norm(ball.gradient);
}

} // namespace

WallForces declareRolling(System& system, Presentation& show, const Cylinder& c, const Ball& ball) {
    const auto normalForce = system.constrain("wall", ball.gap).multiplier * norm(ball.gradient);
    const auto sideways = system.constrainVelocity("rolling round", dot(ball.slip, ball.tau)).multiplier;
    const auto upward = system.constrainVelocity("rolling up", ball.slip.z).multiplier;
    const Vector friction = sideways * ball.tau + Vector{0, 0, upward};
    const Vector& omega = ball.spin;

    const auto presses = normalForce - 1e-9 * c.m * (c.g + square(c.speed) / c.rho());
    const auto coefficient = onlyIf(presses, norm(friction) / normalForce);
    system.channel({"normal_spin", "Twist about the normal", "ω_ν", "rad/s", Idea::Spin, dot(omega, ball.nu)});
    system.channel({"normal_force", "Normal force", "N", "N", Idea::Support, normalForce});
    system.channel({"friction", "Upward friction", "f", "N", Idea::Reaction, upward});
    system.channel({"friction_coefficient", "Friction coefficient needed", "μ", "", Idea::Friction, coefficient});
    show.picture.notice("Friction coefficient needed here: {}", presses, coefficient);
    show.picture.warning("No normal force: no real wall gives this friction",
                         ifPositive(presses, 0, abs(upward) - 1e-9 * c.m * c.g));
    addExactHeight(show, c, system.time());
    show.plots.graph(presented({"Forces of the wall", {"normal_force", "friction"}}));

    Textbook& book = show.textbook;
    const auto v = book.symbol("v_τ", dot(ball.centre.velocity, ball.tau), Idea::Velocity);
    const auto climb = book.symbol("ż", ball.centre.velocity.z, Idea::Velocity);
    const auto az = book.symbol("z̈", ball.centre.acceleration.z, Idea::Acceleration);
    const auto twist = book.symbol("ω_ν", dot(omega, ball.nu), Idea::Spin);
    const auto kappa = book.symbol("κ", curvature(ball));
    const auto lambda = book.symbol("λ", upward, Idea::Reaction);
    writeSection(book, c, ball);
    book.equal(v, -c.r * book.symbol("ω_z", omega.z, Idea::Spin), "m/s");
    book.equal(climb, c.r * book.symbol("ω_τ", dot(omega, ball.tau), Idea::Spin), "m/s");
    book.section(Section::Motion);
    book.equal(az, (c.k * kappa * v * c.r * twist - c.g) / (1 + c.k), "m/s²");
    book.equal(book.symbol("ω̇_ν", system.rate(dot(omega, ball.nu)), Idea::Spin), -(kappa * v * climb / c.r), "rad/s²");
    book.section(Section::Reaction);
    book.equal(book.symbol("N", normalForce, Idea::Support), c.m * kappa * square(v), "N");
    book.equal(book.symbol("f", upward, Idea::Reaction), c.m * c.k / (1 + c.k) * (c.g + kappa * v * c.r * twist), "N");
    book.section(Section::Multipliers);
    book.equal(c.m * az, lambda - c.m * c.g, "N");
    book.equal(c.k * c.m * square(c.r) *
                   (book.symbol("ω̇_τ", system.rate(dot(omega, ball.tau)), Idea::Spin) - kappa * v * twist),
               -c.r * lambda, "N·m");
    return {normalForce * ball.nu, upward};
}

} // namespace clab::models
