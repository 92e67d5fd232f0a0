// A bead on the fixed wire z = ax².
//
//   G = z − ax²        ẍ = −(2agx + 4a²xẋ²)/(1 + 4a²x²)        R = λ(−2ax, 1),  λ = m(g + 2aẋ²)/(1 + 4a²x²)

#include "core/built_in/built_in.h"

namespace clab::models {
namespace {

void drawParabola(Picture& picture, const Vector& bead, const Expression& a, const Expression& reach) {
    Canvas::Points wire;
    for (int i = -60; i <= 60; ++i)
        wire.push_back({1.1 / 60 * i * reach, 0, a * square(1.1 / 60 * i * reach)});
    picture.eachRun().line(wire, {{Material::DarkMetal}, 5});
    const auto floor = picture.extentInAllRuns(min(0, a * square(reach)) - 0.45 * reach).least;
    picture.apparatus().at({0, 0, floor}).sheet(1.4 * reach);
    picture.eachRun().shadow({bead.x, 0, floor}, 0.1 * reach);
    picture.trail(bead, {Paint{Material::Body}, 9, 0.25, 0});

    const Canvas directions =
        picture.apparatus().inLayer("directions").at(bead).turned(aboutY(-atan2(2 * a * bead.x, 1))).scaled(reach);
    directions.line({{-0.6, 0, 0}, {0.6, 0, 0}}, {.dash = 0.04});
    directions.line({{0, 0, -0.4}, {0, 0, 0.7}}, {.dash = 0.04});
    directions.line({{-0.1, 0, 0}, {-0.1, 0, -0.1}, {0, 0, -0.1}});
}

void declareParabola(System& system, Presentation& show) {
    const auto a = system.parameter({"a", "Steepness", "a", "1/m", 0.5, {0.1, 2}, {}, featured});
    const auto x0 = system.parameter({"x0", "Start", "x_0", "m", 0.4, {-2, 2}, {}, featured});
    const auto vx0 = system.parameter({"vx0", "Start speed", "ẋ_0", "m/s", 0.6, {-3, 3}, {}, featured});
    const auto m = system.parameter(massParameter());
    const auto g = system.parameter(gravityParameter(9.81));

    const Coordinate x = system.coordinate("x", x0, vx0);
    const Coordinate z = system.coordinate("z", a * square(x0), 2 * a * x0 * vx0);
    system.addKinetic(m / 2 * (square(x.rate) + square(z.rate)));
    system.addPotential(m * g * z.value);
    const auto multiplier = system.constrain("wire", z.value - a * square(x.value)).multiplier;

    const Vector at{x.value, 0, z.value};
    system.describeParticle(sayLater("bead"), m, at);
    const Vector gradient{-2 * a * x.value, 0, 1};
    const Vector reaction = multiplier * gradient;
    system.channel({"x", "Position x", "x", "m", Idea::Position, x.value});
    system.channel({"z", "Height", "z", "m", Idea::Position, z.value});
    system.channel({"vx", "Velocity x", "ẋ", "m/s", Idea::Velocity, x.rate});
    system.channel({"ax", "Acceleration x", "ẍ", "m/s²", Idea::Acceleration, x.acceleration});
    system.channel({"reaction", "Reaction", "R", "N", Idea::Reaction, norm(reaction)});
    system.channel({"lambda", "Multiplier", "λ", "N", Idea::Support, multiplier});

    show.plots.graph({.y = {"reaction"}});
    show.plots.graph(powerGraph());
    show.plots.graph(energyGraph());
    show.plots.graph({.y = {"x"}, .spare = true});

    Textbook& book = show.textbook;
    const auto bx = book.symbol("x", x.value, Idea::Position), rate = book.symbol("ẋ", x.rate, Idea::Velocity);
    const auto ax = book.symbol("ẍ", x.acceleration, Idea::Acceleration);
    const auto stretch = 1 + 4 * square(a) * square(bx);
    book.section(Section::Constraint);
    book.equal(book.symbol("z", z.value, Idea::Position), a * square(bx), "m");
    book.section(Section::Motion);
    book.equal(ax, -((2 * a * g * bx + 4 * square(a) * bx * square(rate)) / stretch), "m/s²");
    book.section(Section::Reaction);
    book.equal(book.symbol("R", sign(multiplier) * norm(reaction), Idea::Reaction),
               m * (g + 2 * a * square(rate)) / sqrt(stretch), "N");

    // How far the bead can swing, by its energy; or where it starts, if it never turns back.
    const auto speedSquared = square(vx0) * (1 + square(2 * a * x0));
    const auto swing = sqrt(square(x0) + ifPositive(a * g, speedSquared / (2 * a * g), 1));
    const auto reach = 1.2 * ifPositive(swing, swing, 0.5);
    const Vector normal = gradient / norm(gradient);
    const Vector tangent{normal.z, 0, -normal.x};
    Picture& picture = show.picture;
    picture.layer({"forces", "Forces"});
    picture.layer({"velocity", "Velocity"});
    picture.layer({"acceleration", "Acceleration", false});
    picture.layer({"directions", "Tangent and normal"});
    picture.view({.name = "main", .bearing = {8, 8}, .arrowShare = 0.26});
    picture.particle(at, 0.055 * reach, {"x0"});
    for (const double side : {-1, 0, 1})
        picture.landmark({side * reach, 0, a * square(side * reach)});
    picture.arrow(given({"mg", "N", Idea::Weight, "forces"}), at, {0, 0, -m * g});
    picture.arrow({"R", "N", Idea::Reaction, "forces"}, at, reaction);
    picture.arrow(given({"v", "m/s", Idea::Velocity, "velocity"}), at, system.rate(at), {"vx0"});
    picture.arrow({"a", "m/s²", Idea::Acceleration, "acceleration"}, at, system.rate(system.rate(at)));
    picture.label({"tangent", "", Idea::Neutral, "directions"}, at - 0.62 * reach * tangent - 0.06 * reach * normal);
    picture.label({"normal", "", Idea::Neutral, "directions"}, at - 0.45 * reach * normal);
    drawParabola(picture, at, a, reach);
    FreeBody{"bead", say("bead"), 0, m * system.rate(system.rate(at))}.drawPoint(picture, {"R", "mg"});
}

} // namespace

Model::Description parabola() {
    return {
        .name = "parabola",
        .title = "Bead on a parabola",
        .point =
            "D'Alembert's principle gives the motion without the reaction, and the multiplier gives the reaction back.",
        .idealizations = "A point mass on a rigid, endless wire without friction, in a vertical plane.",
        .declare = declareParabola,
        .rank = 8};
}

} // namespace clab::models
