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

void writeRolling(System& system, Textbook& book, const Cylinder& c, const Ball& ball) {
    const Vector& omega = ball.spin;
    const Expression& upward = ball.wall.friction.z;
    const Expression rolls = ball.wall.holds - ball.wall.slides;
    const auto v = book.symbol("v_τ", dot(ball.centre.velocity, ball.tau), Idea::Velocity);
    const auto climb = book.symbol("ż", ball.centre.velocity.z, Idea::Velocity);
    const auto az = book.symbol("z̈", ball.centre.acceleration.z, Idea::Acceleration);
    const auto twist = book.symbol("ω_ν", dot(omega, ball.nu), Idea::Spin);
    const auto kappa = book.symbol("κ", curvature(ball));
    const auto friction = book.symbol("f_z", upward, Idea::Reaction);
    const auto normal = book.symbol("N", ball.wall.pressure, Idea::Support);
    writeSection(book, c, ball);
    book.section(Section::Constraint, rolls);
    book.equal(v, -c.r * book.symbol("ω_z", omega.z, Idea::Spin), "m/s");
    book.equal(climb, c.r * book.symbol("ω_τ", dot(omega, ball.tau), Idea::Spin), "m/s");
    book.section(Section::Motion, rolls);
    book.equal(az, (c.k * kappa * v * c.r * twist - c.g) / (1 + c.k), "m/s²");
    book.equal(book.symbol("ω̇_ν", system.rate(dot(omega, ball.nu)), Idea::Spin), -(kappa * v * climb / c.r), "rad/s²");
    if (c.maySlip) {
        book.section(Section::Motion, ball.wall.slides);
        book.equal(az, friction / c.m - c.g, "m/s²");
    }
    book.section(Section::Reaction);
    book.equal(normal, c.m * kappa * square(v), "N");
    if (c.maySlip) {
        const auto size = book.symbol("|f|", norm(ball.wall.friction), Idea::Reaction);
        book.section(Section::Reaction, ball.wall.slides);
        book.equal(size, c.mu * normal, "N");
        book.section(Section::Reaction, rolls);
        book.atMost(size, c.mu * normal, "N");
    }
    book.section(Section::Reaction, rolls);
    book.equal(book.symbol("f", upward, Idea::Reaction), c.m * c.k / (1 + c.k) * (c.g + kappa * v * c.r * twist), "N");
    book.section(Section::Equations);
    book.equal(c.k * c.m * square(c.r) *
                   (book.symbol("ω̇_τ", system.rate(dot(omega, ball.tau)), Idea::Spin) - kappa * v * twist),
               -c.r * friction, "N·m");
}

} // namespace

void declareRolling(System& system, Presentation& show, const Cylinder& c, const Ball& ball) {
    const Touch& wall = ball.wall;
    const auto needed = norm(c.maySlip ? wall.needed : wall.friction);
    const auto presses = wall.pressure - 1e-9 * c.m * (c.g + square(c.speed) / c.rho());
    const auto coefficient = onlyIf(presses, needed / wall.pressure);
    system.channel({"normal_spin", "Twist about the normal", "ω_ν", "rad/s", Idea::Spin, dot(ball.spin, ball.nu)});
    system.channel({"normal_force", "Normal force", "N", "N", Idea::Support, wall.pressure});
    system.channel({"friction", "Upward friction", "f", "N", Idea::Reaction, wall.friction.z});
    system.channel({"friction_coefficient", "Friction coefficient needed", "μ", "", Idea::Friction, coefficient});
    show.plots.graph(presented({"Forces of the wall", {"normal_force", "friction"}}));
    writeRolling(system, show.textbook, c, ball);

    Picture& picture = show.picture;
    if (c.maySlip) {
        system.channel({"slip", "Slip", "v_contact", "m/s", Idea::Dissipated, wall.slip});
        picture.gauge(sayLater("Rolling"), sayLater("Slipping"), needed, wall.available, wall.holds - wall.slides);
        return;
    }
    picture.notice("Friction coefficient needed here: {}", presses, coefficient);
    picture.warning("No normal force: no real wall gives this friction",
                    ifPositive(presses, 0, abs(wall.friction.z) - 1e-9 * c.m * c.g));
    addExactHeight(show, c, system.time());
}

} // namespace clab::models
