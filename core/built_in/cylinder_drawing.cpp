#include "core/built_in/cylinder_parts.h"

namespace clab::models {
namespace {

/// 1 where the height is known to stay within a band.
Expression staysBounded(const Cylinder& c) {
    if (c.maySlip)
        return 0;
    if (!c.bouncing)
        return c.section == "plates" ? 0 : 1 - isZero(c.speed);
    if (c.rough && c.section == "circle")
        return isZero(c.defect - 1) * (1 - isZero(c.speed)) * (1 - isZero(c.g));
    return c.rough && c.section == "plates" ? 1 : 0;
}

/// 1 where the motion stays in one upright plane, and so is that of a disk in a strip.
Expression isPlane(const Cylinder& c) {
    return c.section == "plates" ? isZero(c.speed) * isZero(c.normalSpin0) : 0;
}

/// The two sides of a strip, which are solid as they hide nothing.
void drawStrip(const Canvas& canvas, const Cylinder& c, const Expression& bottom, const Expression& top) {
    const auto thickness = 0.12 * c.radius;
    for (const double side : {-1, 1})
        canvas.block({side * (c.radius + thickness / 2), 0, (bottom + top) / 2}, {thickness, c.r, top - bottom},
                     {.relief = 0.4});
}

/// The wall lies one ball radius outside the path of the centre. Plates are two outlines.
std::vector<Canvas::Points> outlinesOf(const Cylinder& c, const Expression& plateReach) {
    if (c.section == "plates")
        return {{{-c.radius, -plateReach, 0}, {-c.radius, plateReach, 0}},
                {{c.radius, -plateReach, 0}, {c.radius, plateReach, 0}}};
    Canvas::Points points;
    for (const double side : {1, -1}) {
        for (const Vector& unit : arc(side, 0, pi, 45)) {
            const Vector normal{c.stretch() * unit.x, unit.y, 0};
            points.push_back(Vector{c.rho() * unit.x, c.stretch() * c.rho() * unit.y + side * c.flat(), 0} +
                             c.r / norm(normal) * normal);
        }
    }
    points.push_back(points.front());
    return {points};
}

/// It reaches past the motion, and moves on with the camera when the ball falls far.
void drawWall(Picture& picture, const Cylinder& c, const std::vector<Canvas::Points>& outlines, const Expression& z) {
    const Vector& shift = picture.setting().shift;
    const Formulas::Extent all = picture.extentInAllRuns(z);
    const auto top = min(all.most + 0.35 * c.radius, shift.z + 12 * c.radius);
    const auto bottom = max(min(all.least - 0.35 * c.radius, -c.radius), shift.z - 12 * c.radius);
    const Formulas::Extent band = picture.extentOf(z);
    const auto bounded =
        ifPositive(band.most - band.least - 0.02 * c.radius, staysBounded(c) * picture.setting().isRevealed, 0);
    picture.instruments().legends.push_back({sayLater("Stays in a band\n{} high"), "m", Idea::Position,
                                             picture.number(bounded), picture.number(band.most - band.least)});

    // Without a band, there are rings at fixed heights, by which a fall can be seen.
    const auto spacing = roundStep(0.8 * c.radius);
    const auto lowest = spacing * round(bottom / spacing + 0.51);
    const Canvas wall = picture.apparatus().when(1 - isPlane(c)).at({0, shift.y, 0});
    const Pen bandPen{.paint = {Idea::Position, 0.8}, .dash = 0.1 * c.radius};
    if (c.section == "plates") {
        const Canvas strip = picture.apparatus().when(isPlane(c));
        const Canvas::Points across{{-c.radius, 0, 0}, {c.radius, 0, 0}};
        drawStrip(strip, c, bottom, top);
        strip.when(bounded).wall(across, band.least, band.most, {Idea::Position, 0.12});
        strip.when(bounded).at({0, 0, band.least}).lines(across, 2, {0, 0, band.most - band.least}, bandPen);
    }
    for (const Canvas::Points& outline : outlines) {
        wall.wall(outline, bottom, top, {Idea::Support, 0.07});
        wall.when(bounded).wall(outline, band.least, band.most, {Idea::Position, 0.07});
        for (const Expression& height : {bottom, top})
            wall.at({0, 0, height}).line(outline, {{Idea::Support}, 2});
        for (const Expression& height : {band.least, band.most})
            wall.when(bounded).at({0, 0, height}).line(outline, bandPen);
        wall.when(1 - bounded)
            .at({0, 0, lowest})
            .lines(outline, (1 - bounded) * (top - lowest) / spacing, {0, 0, spacing}, {{Idea::Support, 0.3}, 1.2});
    }
}

void frameWall(Picture& picture, const Cylinder& c, const Expression& height) {
    const auto depth = c.stretch() * c.rho() + c.flat() + c.r;
    for (int i = 0; i < 12; ++i)
        picture.landmark({c.radius * std::cos(i * pi / 6), depth * std::sin(i * pi / 6), height});
}

} // namespace

void drawCylinder(System& system, Picture& picture, const Cylinder& c, const Ball& ball) {
    const Vector& at = ball.centre.position;
    const Vector contact = at - c.r * ball.nu;
    const bool plates = c.section == "plates";
    const auto travel = plates ? beyond(at.y, 2 * c.radius) : 0;
    // A bouncing ball zig-zags, and the camera should not.
    const auto height = c.bouncing ? picture.probes().auxiliaries.smoothed(at.z, 0.08) : at.z;
    const auto fall = beyond(height, 3 * c.radius);
    const Turn turn = picture.probes().auxiliaries.turn(ball.spin);
    const auto drawBall = [&](const Vector& place) {
        picture.body(View::Body::Form::Solid, place, c.r);
        const Canvas body = picture.eachRun().at(place).turned(turn).scaled(c.r);
        body.when(1 - isPlane(c)).ball({}, 1, {{Material::Body}, Marks::Eighths});
        if (plates)
            body.when(isPlane(c))
                .rod({0, 0.15, 0}, {0, -0.15, 0}, 1,
                     {.paint = {Material::Body}, .marks = Marks::QuartersAboutZ, .relief = 0.3});
    };
    const auto roams = picture.extentOf(abs(at.y)).most - c.radius;
    const std::vector<Canvas::Points> outlines = outlinesOf(c, c.r + ifPositive(roams, 3.5, 1) * c.radius);

    picture.layer({"forces", "Forces"});
    picture.layer({"velocity", "Velocity"});
    picture.layer({"spin", "Spin", false});
    picture.view({.name = "main", .bearing = {plates ? 12.0 : 25.0, 18}, .arrowShare = 0.3});
    drawWall(picture, c, outlines, at.z);
    drawBall(at);
    picture.follow({0, travel, fall});
    frameWall(picture, c, max(at.z - fall, 0) + 0.35 * c.radius);
    frameWall(picture, c, min(at.z - fall - 0.35 * c.radius, -c.radius));
    picture.arrow(given({"mg", "N", Idea::Weight, "forces"}), at, {0, 0, -c.m * c.g});
    if (!c.bouncing)
        picture.arrow({"N", "N", Idea::Support, "forces"}, contact, ball.wall.normal);
    if (c.maySlip)
        picture.arrow({"f", "N", Idea::Reaction, "forces"}, contact, ball.wall.friction);
    else if (!c.bouncing) // the speed round the wall is constant, and needs none
        picture.signedArrow({"f", "N", Idea::Reaction, "forces"}, contact, ball.wall.friction.z, {0, 0, 1});
    picture.arrow(given({"v", "m/s", Idea::Velocity, "velocity"}), at, ball.centre.velocity, {"speed", "vz0"});
    picture.arrow(given({"ω", "rad/s", Idea::Spin, "spin"}), at, ball.spin);
    picture.trail(at, {.fade = 1.5});
    if (c.bouncing)
        picture.trail(contact, {.paint = Paint{Idea::Reaction}, .thickness = 5.5, .atEvents = true});

    picture.view({.name = "above",
                  .title = "From above",
                  .bearing = {0, 90},
                  .placement = View::Placement::Inset,
                  .share = 0.26,
                  .aspect = c.section == "circle" ? 1 : 1.3});
    const Vector fromAbove{at.x, at.y, 0};
    for (const Canvas::Points& outline : outlines)
        picture.apparatus().at({0, picture.setting().shift.y, 0}).line(outline, {{Idea::Support}, 8});
    drawBall(fromAbove);
    picture.trail(fromAbove, {.thickness = 6, .fade = 1});
    picture.follow({0, travel, 0});
    frameWall(picture, c, 0);

    // The wall near the ball, unrolled.
    const Vector unrolled{c.bouncing && !plates ? c.rho() * system.channels().windingAngle(at.y, at.x, 0) : at.y, 0,
                          at.z};
    picture.layer({"closeup", "Close-up", false});
    picture.view({.name = "closeup",
                  .title = "Close-up, unrolled",
                  .placement = View::Placement::Inset,
                  .share = 0.42,
                  .layer = "closeup"});
    picture.particle(unrolled, 0.5 * c.r);
    picture.trail(unrolled, {.thickness = 6, .faintest = 1});
    picture.trail(unrolled, {.paint = Paint{Idea::Reaction}, .thickness = 16, .faintest = 1, .atEvents = true});
    picture.follow({unrolled.x, 0, height});
    picture.landmark({-2 * c.radius, 0, 0.5 * c.radius});

    const FreeBody diagram{"ball", say("ball"), 0, c.m * ball.centre.acceleration,
                           c.k * c.m * square(c.r) * system.rate(ball.spin)};
    diagram.begin(picture);
    drawBall(at);
    FreeBody::repeatArrows(picture, {"mg", "N", "f"});
    diagram.end(picture);
}

} // namespace clab::models
