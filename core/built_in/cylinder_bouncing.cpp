#include "core/built_in/cylinder_parts.h"

namespace clab::models {
namespace {

/// With defect = −1/k the view from above has period two, and without gravity the height drifts at a steady mean rate.
void addDrift(Presentation& show, const Cylinder& c, const Expression& t) {
    const auto horizontal = sqrt(square(c.speed) + square(c.inwardSpeed));
    const auto s = c.speed / horizontal;
    const auto twist = c.inwardSpeed / horizontal * c.r * c.normalSpin0;
    const auto drift = s * (s * c.vz0 + c.k * (s * c.vz0 + twist)) / (c.k + square(s));
    show.plots.trend("z", onlyIf(isZero(c.g) * (1e-9 - abs(c.defect * c.k + 1)), drift * t), "drift");
}

} // namespace

void declareBouncing(System& system, Presentation& show, const Cylinder& c, const Ball& ball) {
    const Vector& u = ball.centre.velocity;
    const auto& spin = ball.spin.z;
    const auto latest = [&system](const Expression& formula, const Expression& start) {
        return system.channels().latest("impact", formula, start);
    };
    const auto alongWall = dot(u, ball.tau);
    const auto impacts =
        system.channel({"impacts", "Impacts", "n", "", Idea::Neutral, system.channels().count("impact")});
    system.channel({"rolling_defect", "Rolling defect", "d", "", Idea::Spin,
                    latest(-c.r * spin / alongWall, onlyIf(abs(c.speed), c.defect))});
    system.channel({"impact_place", "Place along the wall", "s", "m", Idea::Position, latest(ball.placeInLap, 0)});
    system.channel({"impact_speed", "Tangential velocity", "v_τ", "m/s", Idea::Velocity, latest(alongWall, c.speed)});
    if (c.rough && c.section == "circle")
        addDrift(show, c, system.time());
    show.plots.graph({.title = "Section map", .y = {"impact_speed"}, .x = "impact_place", .dots = true});

    // The horizontal velocity and the spin keep their values in flight, so those after one impact are those before the
    // next.
    const Vector uBefore{latest(u.x, -c.inwardSpeed), latest(u.y, c.speed), 0};
    const auto spinBefore = latest(spin, -c.defect * c.speed / c.r);
    Textbook& book = show.textbook;
    const auto atImpact = [&](const char* letter, const Expression& formula, Idea idea) {
        return book.symbol(letter, latest(formula, 0), idea);
    };
    const auto slip = atImpact("V_τ", dot(uBefore, ball.tau) + c.r * spinBefore, Idea::Dissipated);
    const auto approach = atImpact("v_ν", dot(uBefore, ball.nu), Idea::Velocity);
    const auto normalJump = atImpact("Δv_ν", dot(u - uBefore, ball.nu), Idea::Velocity);
    const auto tangentJump = atImpact("Δv_τ", dot(u - uBefore, ball.tau), Idea::Velocity);
    writeSection(book, c, ball);
    book.section(Section::Motion);
    book.equal(book.symbol("z̈", ball.centre.acceleration.z, Idea::Acceleration), -c.g, "m/s²");
    book.section(Section::Reaction, impacts);
    book.equal(normalJump, -2 * approach, "m/s");
    book.equal(tangentJump, c.rough ? -(2 * c.k / (1 + c.k)) * slip : 0, "m/s");
    book.equal(atImpact("Δω_z", spin - spinBefore, Idea::Spin), c.rough ? -(2 / (c.r * (1 + c.k))) * slip : 0, "rad/s");
    book.section(Section::Equations, impacts);
    book.equal(atImpact("Λ_ν", c.m * dot(u - uBefore, ball.nu), Idea::Support), -2 * c.m * approach, "N·s");
    if (c.rough)
        book.equal(atImpact("Λ_τ", c.m * dot(u - uBefore, ball.tau), Idea::Reaction),
                   -(2 * c.k * c.m / (1 + c.k)) * slip, "N·s");
}

} // namespace clab::models
