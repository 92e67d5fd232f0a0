// A ball of radius r and inertia kmr² inside a vertical cylinder. Its centre stays within the section G(x, y) ≥ 0.
// ν is the inward normal, e the z axis and τ = ν×e. The contact point slips with V = u − r ω×ν.
//
// Rolling keeps G = 0 and V = 0. With κ the curvature of the centre's path and v = u·τ, which is constant:
//
//   (1+k) z̈ = −g + kκv rω_ν        r ω̇_ν = −κv ż        normal force = mκv²
//
// In a circle z is therefore harmonic, at √(k/(1+k)) times the rate of circling.
// Bouncing reverses u·ν at each impact, and V too if the wall is rough.
//
// Chumley, Cook, Cox and Feres, "Rolling and no-slip bouncing in cylinders", J. Geom. Mech. 12 (2020).

#include "core/expression/calculus.h"
#include "core/models/built_in.h"

namespace clab::models {
namespace {

struct Cylinder {
    Expression speed, k, vz0, normalSpin0, inwardSpeed, defect, aspect, halfLength, radius, r, m, g;
    std::string section;
    bool bouncing = false;
    bool rough = true;

    Expression rho() const { return radius - r; }
};

/// The ball where it is, with the directions of the wall there.
struct Ball {
    Particle centre;
    Spin spin;
    Expression gap;
    Vector gradient;
    Vector nu;
    Vector tau;
};

Cylinder cylinderParameters(System& system) {
    Cylinder c;
    c.speed = system.parameter({"speed", "Speed", "v", "m/s", 4, {0, 8}, {}, featured});
    c.k = system.parameter({"inertia_ratio", "Inertia ratio", "k", "", 0.4, {0.1, 2.0 / 3}, {1e-6, 1}, featured});
    c.bouncing =
        system.choice({.name = "motion", .label = "Motion", .featured = true, .options = {"rolling", "bouncing"}}) ==
        "bouncing";
    c.section = system.choice({.name = "section",
                               .label = "Section",
                               .featured = true,
                               .options = {"circle", "ellipse", "stadium", "plates"}});
    c.inwardSpeed =
        system.parameter({"inward_speed", "Inward speed", "u_ν", "m/s", 0.4, {0.05, 4}, positive, featured});
    c.defect = system.parameter({"defect", "Rolling defect", "d", "", 1, {-3, 3}, {}, featured});
    c.vz0 = system.parameter({"vz0", "Start climb", "ż_0", "m/s", 0, {-3, 3}, {}, featured});
    c.rough = system.choice({.name = "wall", .label = "Wall", .options = {"rough", "smooth"}, .applies = c.bouncing}) ==
              "rough";
    c.normalSpin0 = system.parameter({"normal_spin0", "Start twist", "ω_ν", "rad/s", 0, {-60, 60}});
    c.aspect = system.parameter({"aspect", "Aspect", "b/a", "", 1.5, {0.5, 2.5}, {1e-3, 1e3}});
    c.halfLength = system.parameter({"half_length", "Half flat", "h", "m", 0.5, {0, 1.5}, nonNegative});
    c.radius = system.parameter({"radius", "Cylinder radius", "R", "m", 0.55, {0.3, 1.5}, positive});
    c.r = system.parameter({"ball_radius", "Ball radius", "r", "m", 0.05, {0.02, 0.25}, positive});
    c.m = system.parameter(massParameter());
    c.g = system.parameter(gravityParameter(10));
    system.requirePositive(c.rho(), "the ball does not fit in its cylinder: ball_radius ({ball_radius} m) must be less "
                                    "than radius ({radius} m)");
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
    const auto flats = system.mode("flats");
    Expression across;
    for (const double side : {1.0, -1.0}) {
        const auto cap = system.mode(side > 0 ? "far cap" : "near cap");
        system.transition({flats, cap, (c.halfLength - side * y) / c.rho()});
        system.transition({cap, flats, (side * y - c.halfLength) / c.rho()});
        across += cap * (y - side * c.halfLength);
    }
    return across;
}

Ball declareBall(System& system, const Cylinder& c) {
    // At the start ν = −x and τ = +y.
    Ball ball;
    ball.centre = system.particle(c.m, {c.rho(), 0, 0}, {c.bouncing ? -c.inwardSpeed : 0, c.speed, c.vz0});
    ball.spin = system.spin(c.k * c.m * square(c.r),
                            {-c.normalSpin0, c.vz0 / c.r, -(c.bouncing ? c.defect : 1) * c.speed / c.r});
    const Vector& at = ball.centre.position;
    system.addPotential(c.m * c.g * at.z);

    ball.gap = square(c.rho()) - square(at.x) - square(acrossSection(system, c, at.y));
    ball.gradient = {derivative(ball.gap, at.x), derivative(ball.gap, at.y), 0};
    // ν is only needed on the wall, where all sections but the ellipse have a gradient of constant length.
    ball.nu = ball.gradient / (c.section == "ellipse" ? norm(ball.gradient) : 2 * c.rho());
    ball.tau = cross(ball.nu, {0, 0, 1});

    system.channels({"", "Position", "#", "m", Idea::Position}, at);
    system.channels({"v", "Velocity", "v_#", "m/s", Idea::Velocity}, ball.centre.velocity);
    system.channels({"spin_", "Spin", "ω_#", "rad/s", Idea::Spin}, ball.spin.rate);
    return ball;
}

Vector slipOf(const Ball& ball, const Cylinder& c) {
    return ball.centre.velocity - c.r * cross(ball.spin.rate, ball.nu);
}

/// The forces of the wall on a rolling ball.
struct WallForces {
    Vector normal;
    Vector friction;
};

WallForces declareRolling(System& system, Picture& picture, const Cylinder& c, const Ball& ball) {
    const Vector slip = slipOf(ball, c);
    const auto normalForce = system.constrain("wall", ball.gap).multiplier * norm(ball.gradient);
    const auto sideways = system.constrainVelocity("rolling round", dot(slip, ball.tau)).multiplier;
    const auto upward = system.constrainVelocity("rolling up", slip.z).multiplier;
    const Vector friction = sideways * ball.tau + Vector{0, 0, upward};

    const auto presses = normalForce - 1e-9 * c.m * (c.g + square(c.speed) / c.rho());
    const auto coefficient = onlyIf(presses, norm(friction) / normalForce);
    system.channel({"normal_spin", "Twist about the normal", "ω_ν", "rad/s", Idea::Spin, dot(ball.spin.rate, ball.nu)});
    system.channel({"normal_force", "Normal force", "N", "N", Idea::Support, normalForce});
    system.channel({"friction", "Upward friction", "f", "N", Idea::Reaction, upward});
    system.channel({"friction_coefficient", "Friction coefficient needed", "μ", "", Idea::Friction, coefficient});
    picture.notice("Rolling takes a friction coefficient of {} here", presses, coefficient);
    picture.warning("No normal force here: no real wall could give this friction",
                    ifPositive(presses, 0, abs(upward) - 1e-9 * c.m * c.g));

    const auto& t = system.time();
    Expression height = c.vz0 * t - c.g / (1 + c.k) * t * t / 2;
    if (c.section == "circle") {
        const auto circling = c.speed / c.rho();
        const auto frequency = sqrt(c.k / (1 + c.k)) * abs(circling);
        const auto middle = (c.k * circling * c.r * c.normalSpin0 - c.g) / (c.k * square(circling));
        const auto bobbing = 2 * middle * square(sin(frequency * t / 2)) + c.vz0 / frequency * sin(frequency * t);
        height = ifPositive(frequency, bobbing, height);
    }
    if (c.section == "circle" || c.section == "plates")
        picture.exact("z", height);
    picture.graph({"Forces of the wall", {"normal_force", "friction"}});
    return {normalForce * ball.nu, friction};
}

void declareBouncing(System& system, Picture& picture, const Cylinder& c, const Ball& ball) {
    const Vector slip = slipOf(ball, c);
    OneSided wall{.gap = ball.gap, .restitution = 1, .impactEvent = "impact"};
    if (c.rough)
        wall.slip = {dot(slip, ball.tau), slip.z};
    system.constrain("wall", wall);

    const auto alongWall = dot(ball.centre.velocity, ball.tau);
    const auto defect = system.latest("impact", -c.r * ball.spin.rate.z / alongWall, onlyIf(abs(c.speed), c.defect));
    system.channel({"impacts", "Impacts", "n", "", Idea::Neutral, system.count("impact")});
    system.channel({"rolling_defect", "Rolling defect", "d", "", Idea::Spin, defect});
    picture.graph({.y = {"rolling_defect"}});
}

/// 1 where the height is known to stay within a band.
Expression staysBounded(const Cylinder& c) {
    if (!c.bouncing)
        return c.section == "plates" ? 0 : 1 - isZero(c.speed);
    if (c.rough && c.section == "circle")
        return isZero(c.defect - 1) * (1 - isZero(c.speed)) * (1 - isZero(c.g));
    return c.rough && c.section == "plates" ? 1 : 0;
}

void declareCylinder(System& system, Picture& picture) {
    const Cylinder c = cylinderParameters(system);
    const Ball ball = declareBall(system, c);
    std::optional<WallForces> forces;
    if (c.bouncing)
        declareBouncing(system, picture, c, ball);
    else
        forces = declareRolling(system, picture, c, ball);
    picture.graph(powerGraph());
    picture.graph(energyGraph());
    picture.graph({.title = "Height", .y = {"z"}, .spare = true});

    const Vector& at = ball.centre.position;
    const Vector& velocity = ball.centre.velocity;
    const bool plates = c.section == "plates";
    const auto stretch = c.section == "ellipse" ? c.aspect : 1;
    const auto flat = c.section == "stadium" ? c.halfLength : 0;
    const auto depth = stretch * c.rho() + flat + c.r;
    const auto travel = plates ? beyond(at.y, 2 * c.radius) : 0;
    const auto fall = beyond(at.z, 3 * c.radius);
    const auto frameWall = [&](const Expression& height) {
        for (int i = 0; i < 12; ++i)
            picture.landmark({c.radius * std::cos(i * pi / 6), depth * std::sin(i * pi / 6), height});
    };

    picture.layer({"forces", "Forces"});
    picture.layer({"velocity", "Velocity"});
    picture.layer({"spin", "Spin", false});
    picture.view({.name = "main", .bearing = {plates ? 12.0 : 25.0, 18}, .arrowShare = 0.3});
    picture.body("ball", at, c.r);
    picture.follow({0, travel, fall});
    frameWall(max(at.z - fall, 0) + 0.35 * c.radius);
    frameWall(min(at.z - fall - 0.35 * c.radius, -c.radius));
    picture.arrow({"mg", "N", Idea::Weight, "forces"}, at, {0, 0, -c.m * c.g});
    if (forces) {
        picture.arrow({"N", "N", Idea::Support, "forces"}, at - c.r * ball.nu, forces->normal);
        picture.arrow({"f", "N", Idea::Reaction, "forces"}, at - c.r * ball.nu, forces->friction);
    }
    picture.arrow({"v", "m/s", Idea::Velocity, "velocity"}, at, velocity);
    picture.arrow({"ω", "rad/s", Idea::Spin, "spin"}, at, ball.spin.rate);

    picture.view({.name = "above", .title = "From above", .bearing = {0, 90}, .fixed = true});
    picture.body("above.ball", {at.x, at.y, 0}, c.r);
    picture.follow({0, travel, 0});
    frameWall(0);

    picture.expose("turn.w", ball.spin.w);
    picture.expose("turn.axis", ball.spin.axis);
    picture.expose("contact", at - c.r * ball.nu);
    picture.expose("bounded", staysBounded(c));
    picture.expose("stretch", stretch);
    picture.expose("flat", flat);
}

} // namespace

Model::Description cylinder() {
    return {.name = "cylinder",
            .title = "Ball in a cylinder",
            .point = "It does not fall: the wall turns its spin, and the spin turns it back up.",
            .idealizations =
                "A rigid ball and an endless rigid wall, without air. Rolling keeps contact by assumption; "
                "a bounce takes no time and loses no energy.",
            .declare = declareCylinder};
}

} // namespace clab::models
