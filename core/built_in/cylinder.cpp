// A ball of radius r and inertia kmr² inside a vertical cylinder. Its centre stays within the section G(x, y) ≥ 0.
// ν is the inward normal, e the z axis and τ = ν×e. The contact point slips with V = v − r ω×ν.
//
// Rolling keeps G = 0 and V = 0. With κ the curvature of the centre's path and v_τ = v·τ, which is constant:
//
//   (1+k) z̈ = −g + kκ v_τ rω_ν        r ω̇_ν = −κ v_τ ż        normal force = mκ v_τ²
//
// In a circle z is therefore harmonic, at √(k/(1+k)) times the rate of circling.
// A wall with real friction lets it roll only while the friction that this takes is within μ times the normal force.
// Bouncing reverses v·ν at each impact, and V too if the wall is rough.
//
// Chumley, Cook, Cox and Feres, "Rolling and no-slip bouncing in cylinders", J. Geom. Mech. 12 (2020).

#include "core/assembly/bodies.h"
#include "core/built_in/cylinder_parts.h"
#include "core/built_in/elliptic.h"
#include "core/support/language.h"

namespace clab::models {
namespace {

Cylinder cylinderParameters(System& system) {
    Cylinder c;
    c.speed = system.parameter({"speed", "Speed", "v_τ", "m/s", 4, {0, 8}, {}, featured});
    c.k = system.parameter({"inertia_ratio", "Inertia ratio", "k", "", 0.4, {0.1, 2.0 / 3}, {1e-6, 1}, featured});
    const std::string motion = system.choice(
        {.name = "motion", .label = "Motion", .featured = true, .options = {"rolling", "bouncing", "may-slip"}});
    c.bouncing = motion == "bouncing";
    c.maySlip = motion == "may-slip";
    c.section = system.choice({.name = "section",
                               .label = "Section",
                               .featured = true,
                               .options = {"circle", "ellipse", "stadium", "plates"}});
    c.inwardSpeed =
        system.parameter({"inward_speed", "Inward speed", "v_ν", "m/s", 0.4, {0.05, 4}, positive, featured});
    c.defect = system.parameter({"defect", "Rolling defect", "d", "", 1, {-3, 3}, {}, featured});
    c.vz0 = system.parameter({"vz0", "Start climb", "ż_0", "m/s", 0, {-3, 3}, {}, featured});
    c.rough = system.choice({.name = "wall", .label = "Wall", .options = {"rough", "smooth"}, .applies = c.bouncing}) ==
              "rough";
    c.normalSpin0 = system.parameter({"normal_spin0", "Start twist", "ω_ν", "rad/s", 0, {-60, 60}});
    c.aspect = system.parameter({"aspect", "Aspect", "s", "", 1.5, {0.5, 2.5}, {1e-3, 1e3}});
    c.halfLength = system.parameter({"half_length", "Half flat", "h", "m", 0.5, {0, 1.5}, nonNegative});
    c.radius = system.parameter({"radius", "Cylinder radius", "R", "m", 0.55, {0.3, 1.5}, positive});
    c.r = system.parameter({"ball_radius", "Ball radius", "r", "m", 0.05, {0.02, 0.25}, positive});
    c.m = system.parameter(massParameter());
    c.g = system.parameter(gravityParameter(10));
    c.mu = system.parameter({"mu", "Friction", "μ", "", 0.5, {0, 1.2}, nonNegative, featured});
    system.parameters().requirePositive(c.rho(),
                                        "the ball does not fit in its cylinder: %1 ({ball_radius} m) must be less "
                                        "than %2 ({radius} m)");
    return c;
}

/// G = ρ² − x² − across². The stadium's curvature jumps, so each piece of its wall is a mode.
Expression acrossSection(System& system, const Cylinder& c, const Expression& y) {
    if (c.section == "circle")
        return y;
    if (c.section == "ellipse")
        return y / c.aspect;
    if (c.section == "plates")
        return 0;
    const auto flats = system.firstMode("flats");
    Expression across;
    for (const double side : {1.0, -1.0}) {
        const auto cap = system.mode(side > 0 ? "far cap" : "near cap");
        system.transition({flats, cap, {(c.halfLength - side * y) / c.rho()}});
        system.transition({cap, flats, {(side * y - c.halfLength) / c.rho()}});
        across += cap * (y - side * c.halfLength);
    }
    return across;
}

/// The distance along the centre's path from the start, at an angle round the section.
Expression distanceAlong(const Cylinder& c, const Expression& angle, const Expression& y) {
    if (c.section == "ellipse")
        return c.rho() * ellipseArc(angle, c.aspect);
    if (c.section == "circle")
        return c.rho() * angle;
    // The angle stands still along a flat: at 0, π, 2π and so on.
    const auto flats = round(angle / pi);
    const auto withinFlat = y - beyond(y, c.halfLength);
    return c.rho() * angle + 2 * c.halfLength * flats + cos(pi * flats) * withinFlat;
}

Surfaces surfacesOf(const Cylinder& c) {
    if (c.maySlip)
        return {.coefficients = std::array{c.mu, c.mu},
                .events = {.slips = "slips", .grips = "grips", .reverses = "slip_reverses"}};
    return {.isRough = c.rough || !c.bouncing, .restitution = c.bouncing ? 1 : 0, .events = {.impact = "impact"}};
}

Ball declareBall(System& system, Assembly& assembly, const Cylinder& c) {
    // At the start ν = −x and τ = +y.
    const Expression moment = c.k * c.m * square(c.r);
    const Expression defect = c.bouncing || c.maySlip ? c.defect : 1;
    assembly.gravity = {0, 0, -c.g};
    const Body& body = addBody(assembly, {.name = "ball",
                                          .shape = {Shape::Kind::Ball, c.r},
                                          .mass = c.m,
                                          .inertia = Axes{{moment, 0, 0}, {0, moment, 0}, {0, 0, moment}},
                                          .position = {c.rho(), 0, 0},
                                          .velocity = Vector{c.bouncing ? -c.inwardSpeed : 0, c.speed, c.vz0},
                                          .spin = Vector{-c.normalSpin0, c.vz0 / c.r, -defect * c.speed / c.r},
                                          .needsOrientation = false});
    Ball ball{{body.centre, body.velocity, system.rate(body.velocity)}, body.spin};
    const Vector& at = body.centre;

    ball.across = acrossSection(system, c, at.y);
    const Expression gap = (square(c.rho()) - square(at.x) - square(ball.across)) / (2 * c.rho());
    ball.gradient = {derivative(gap, at.x), derivative(gap, at.y), 0};
    // ν is only needed on the wall, where all sections but the ellipse have a gradient of length 1.
    const Expression slope = c.section == "ellipse" ? norm(ball.gradient) : 1;
    ball.nu = ball.gradient / slope;
    ball.tau = cross(ball.nu, {0, 0, 1});
    const TouchPoint point{
        .gap = gap, .normal = ball.nu, .arm = -c.r * ball.nu, .tangents = {ball.tau, {0, 0, 1}}, .slope = slope};
    ball.wall = addTouch(assembly, "wall", body, nullptr, {{point}, gap}, surfacesOf(c), !c.bouncing);
    const auto angle = atan2(ball.across, at.x);
    const auto inLap = ifPositive(-angle, angle + 2 * pi, ifPositive(-at.y * at.x * isZero(angle), 2 * pi, abs(angle)));
    ball.placeInLap = c.section == "plates" ? at.y : distanceAlong(c, inLap, at.y);

    system.channels().add({"", "Position", "#", "m", Idea::Position}, at);
    system.channels().add({"v", "Velocity", "v_#", "m/s", Idea::Velocity}, ball.centre.velocity);
    system.channels().add({"spin_", "Spin", "ω_#", "rad/s", Idea::Spin}, ball.spin);
    return ball;
}

void declareCylinder(System& system, Presentation& show) {
    const Cylinder c = cylinderParameters(system);
    Assembly assembly(system);
    const Ball ball = declareBall(system, assembly, c);
    if (c.bouncing)
        declareBouncing(system, show, c, ball);
    else
        declareRolling(system, show, c, ball);
    show.plots.graph(presented(powerGraph()));
    show.plots.graph(energyGraph());
    show.plots.graph({.title = "Height", .y = {"z"}, .spare = true, .present = true});

    system.describe(Frame{
        .name = "ball", .label = sayLater("the ball's centre"), .origin = ball.centre.position, .isDeclared = false});
    drawCylinder(system, show.picture, c, ball);
}

} // namespace

void writeSection(Textbook& book, const Cylinder& c, const Ball& ball) {
    const auto x = book.symbol("x", ball.centre.position.x);
    const auto y = book.symbol("y", ball.centre.position.y);
    Expression across = c.section == "plates" ? 0 : y;
    if (c.section == "ellipse")
        across = y / c.aspect;
    else if (c.section == "stadium")
        across = book.symbol("y_cap", ball.across);
    book.force({"N", "wall", ball.wall.normal, Idea::Support});
    book.force({"f", "wall", ball.wall.friction});
    book.section(Section::Constraint);
    if (c.bouncing)
        book.atMost(square(x) + square(across), square(c.radius - c.r), "m²");
    else
        book.equal(square(x) + square(across), square(c.radius - c.r), "m²");
}

Model::Description cylinder() {
    return {.name = "cylinder",
            .title = "Ball in a cylinder",
            .point = "It does not fall: the wall turns its spin, and the spin turns it back up.",
            .idealizations =
                "A rigid ball and an endless rigid wall, without air. Rolling keeps contact by assumption; "
                "a bounce takes no time and loses no energy.",
            .declare = declareCylinder,
            .rank = 5};
}

} // namespace clab::models
