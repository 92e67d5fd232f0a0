// A free particle, described in a chart that has turned about z by φ = ω₀t + βt²/2 and whose origin is at c(t).
// On the screen the chart is the "rotating frame", as students know it.
//
// The coordinates are those of the chart, y = Rᵀ(x − c). In chart axes the inertial velocity is ẏ + ω×y + Rᵀċ, and
// Lagrange's equations for its kinetic energy are
//
//   ÿ = −2ω×ẏ (Coriolis) − ω̇×y (Euler) − ω×(ω×y) (centrifugal) − Rᵀc̈ (translational)
//
// The engine derives ÿ from the energy alone. The four terms are written out only to be shown.

#include "core/built_in/built_in.h"
#include "core/scene/observer_view.h"

#include <algorithm>
#include <array>

namespace clab::models {
namespace {

Vector vectorParameter(System& system, const Parameter& pattern, const std::array<double, 3>& values) {
    const auto component = [&](char axis, double value) {
        Parameter parameter = pattern;
        for (std::string* text : {&parameter.name, &parameter.label, &parameter.symbol})
            std::replace(text->begin(), text->end(), '#', axis);
        parameter.value = value;
        return system.parameter(parameter);
    };
    return {component('x', values[0]), component('y', values[1]), component('z', values[2])};
}

/// The axes of the room, or with a prime those of the chart on its platform. They differ in length, so that their
/// names are apart even where they coincide.
void drawFrame(Picture& picture, const std::string& prime, const Vector& origin, const Expression& turn) {
    const Idea idea = prime.empty() ? Idea::Neutral : Idea::Position;
    const std::string layer = prime.empty() ? "room" : "";
    const double length = prime.empty() ? 0.95 : 0.5;
    for (const auto& [name, axis] : {std::pair("x", Vector{1, 0, 0}), {"y", Vector{0, 1, 0}}}) {
        picture.label({name + prime, "", idea, layer}, origin + turned((length + 0.14) * axis, turn));
        picture.keepClear(origin, origin + turned(length * axis, turn));
    }
    for (int quarter = 0; quarter < 4; ++quarter)
        picture.landmark(origin + turned({1.25, 0, 0}, quarter * pi / 2));
    const Canvas frame = picture.apparatus().inLayer(layer).at(origin).turned(aboutZ(turn));
    drawAxes(frame, length, prime.empty() ? Pen{{Material::Muted, 0.6, Material::Background}} : Pen{{idea}, 2.4});
    if (prime.empty())
        return;
    frame.at({0, 0, -0.01}).sheet(1.25, {{idea, 0.07}, {idea, 0.17}, 0.99, 0.25});
    frame.line(circle(1.25), {{idea, 0.6}});
}

/// The line on the platform along which the particle sets off, to the place that is as far from the axis as its start.
void drawAim(Picture& picture, const Vector& start, const Vector& velocity, const Vector& origin,
             const Expression& turn) {
    const auto inward = -dot(start, velocity);
    const Vector target = start + ifPositive(inward, 2 * inward / dot(velocity, velocity), 0) * velocity;
    const Canvas platform = picture.apparatus().inLayer("aim").when(inward).at(origin).turned(aboutZ(turn));
    platform.line({start, target}, {{Idea::Applied}, 2, 0.1});
    for (const auto& [name, place] : {std::pair("thrower", start), {"friend", target}}) {
        platform.at(place).line(circle(0.11), {{Idea::Applied}, 3});
        picture.label({name, "", Idea::Applied, "aim"},
                      onlyIf(inward, origin + turned((1 + 0.3 / norm(place)) * place, turn)));
    }
}

void drawParticle(Picture& picture, const Vector& at) {
    picture.body(View::Body::Form::UsualPoint, at, 0.9, {"x0", "y0"});
    picture.trail(at, {.paint = Paint{Material::Ink}, .faintest = 0.55});
}

void declareChart(System& system, Presentation& show) {
    const auto omega0 = system.parameter({"omega0", "Rate of turning", "ω_0", "rad/s", 2, {-3, 3}, {}, featured});
    const auto beta = system.parameter({"angular_acceleration", "Spin-up", "β", "rad/s²", 1, {-2, 2}, {}, featured});
    const auto push = system.parameter({"origin_acceleration", "Origin's push", "c̈", "m/s²", 3, {-4, 4}, {}, featured});
    const Vector x0 = vectorParameter(system, {"#0", "Particle's start", "#_0", "m", 0, {-3, 3}}, {1, 0, 0});
    const Vector v0 = vectorParameter(system, {"v#0", "Particle's velocity", "v_#", "m/s", 0, {-3, 3}}, {0, 1, 0});
    const Vector c0 = vectorParameter(system, {"origin_#0", "Origin's start", "c_#", "m", 0, {-3, 3}}, {});
    const Vector u0 = vectorParameter(system, {"origin_v#", "Origin's velocity", "ċ_#", "m/s", 0, {-3, 3}}, {});
    const auto m = system.parameter(massParameter());

    const auto& t = system.time();
    const auto turn = omega0 * t + beta * t * t / 2;
    const Vector omega{0, 0, omega0 + beta * t};
    const Vector origin = c0 + t * u0 + Vector{push * t * t / 2, 0, 0};
    const Vector originVelocity = u0 + Vector{push * t, 0, 0};

    const Vector start = x0 - c0;
    const Vector startVelocity = v0 - u0 - cross({0, 0, omega0}, start);
    const auto [y, v, a] = system.point("chart_", start, startVelocity);
    const Vector inertialVelocity = v + cross(omega, y) + turned(originVelocity, -turn); // in chart axes
    system.addKinetic(m / 2 * dot(inertialVelocity, inertialVelocity));

    const Vector x = origin + turned(y, turn);
    system.channels().add({"", "Inertial position", "#", "m", Idea::Neutral}, x);
    system.channels().add({"chart_", "Rotating-frame position", "#′", "m", Idea::Position}, y);
    system.channels().add({"chart_v", "Rotating-frame velocity", "v′_#", "m/s", Idea::Velocity}, v);
    system.channels().add({"chart_a", "Rotating-frame acceleration", "a′_#", "m/s²", Idea::Acceleration}, a);

    const Axes axes{turned({1, 0, 0}, turn), turned({0, 1, 0}, turn)};
    const Frame chart{"chart", sayLater("the rotating frame"), origin, aboutZ(turn), axes, omega, false};
    system.describe(chart);
    system.describeParticle(sayLater("particle"), m, x);
    const auto terms = RelativeMotion(system, chart, x, system.rate(x)).terms;
    for (const RelativeMotion::Term& term : terms) {
        system.channels().add({term.name + "_", term.label, term.label + "_#", "m/s²", term.idea}, term.value);
        system.channel({term.name, term.label + " term", term.label, "m/s²", term.idea, norm(term.value)});
    }

    const Vector line = x0 + t * v0;
    const Vector lineInChart = turned(line - origin, -turn);
    show.plots.exact("x", line.x);
    show.plots.exact("y", line.y);
    show.plots.exact("z", line.z);
    show.plots.exact("chart_x", lineInChart.x);
    show.plots.exact("chart_y", lineInChart.y);
    show.plots.exact("chart_z", lineInChart.z);

    Textbook& book = show.textbook;
    const auto w = book.symbol("ω", omega.z), phi = book.symbol("φ", turn);
    const auto px = book.symbol("x′", y.x), py = book.symbol("y′", y.y);
    const auto coriolis = [&](const char* letter, const Expression& rate) {
        return book.tint(2 * w * book.symbol(letter, rate), Idea::Coriolis);
    };
    book.section(Section::Motion);
    book.equal(book.symbol("ẍ′", a.x, Idea::Acceleration),
               coriolis("ẏ′", v.y) + book.tint(beta * py, Idea::Euler) + book.tint(square(w) * px, Idea::Centrifugal) -
                   book.tint(push * cos(phi), Idea::Translational),
               "m/s²");
    book.equal(book.symbol("ÿ′", a.y, Idea::Acceleration),
               -coriolis("ẋ′", v.x) - book.tint(beta * px, Idea::Euler) + book.tint(square(w) * py, Idea::Centrifugal) +
                   book.tint(push * sin(phi), Idea::Translational),
               "m/s²");
    book.equal(w, omega0 + beta * t, "rad/s");
    book.equal(phi, omega0 * t + beta * square(t) / 2, "rad");

    show.plots.graph({"Inertial terms", {"coriolis", "euler", "centrifugal", "translational"}});
    show.plots.graph(powerGraph());
    show.plots.graph({"Energy in the inertial frame", {"energy"}});
    show.plots.graph({.title = "Position in the rotating frame", .y = {"chart_x", "chart_y"}, .spare = true});

    Picture& picture = show.picture;
    picture.layer({"terms", "The terms, tip to tail"});
    picture.layer({"acceleration", "Their sum"});
    picture.layer({"velocity", "Velocity", false});
    picture.layer({"room", "Inertial axes"});
    picture.layer({"aim", "Line of aim", false});
    picture.view({.name = "inertial", .title = "Inertial frame", .bearing = {0, 90}, .arrowShare = 0.18});
    drawParticle(picture, x);
    picture.arrow(given({"v", "m/s", Idea::Velocity, "velocity"}), x, turned(inertialVelocity, turn), {"vx0", "vy0"});
    drawFrame(picture, "", {}, 0);
    drawFrame(picture, "′", origin, turn);
    drawAim(picture, start, startVelocity, origin, turn);

    addObserverView(picture, system, chart,
                    {.name = "chart", .title = "Rotating frame", .bearing = {0, 90}, .arrowShare = 0.5, .share = 0.6},
                    {"vx0", "vy0"});
    picture.resumeFirstView();
    picture.apparatus()
        .at({0, 0, -0.02})
        .sheet(0.9 * picture.setting().viewHeight, {{Material::Muted, 0}, {Material::Muted, 0.2}});

    const auto turns = 1 - isZero(omega0) * isZero(beta);
    const auto accelerates = 1 - isZero(push);
    picture.notice("The frame is inertial: it neither turns nor accelerates", (1 - turns) * (1 - accelerates));
    picture.notice("The frame is not inertial: it turns", turns * (1 - accelerates));
    picture.notice("The frame is not inertial: its origin accelerates", (1 - turns) * accelerates);
    picture.notice("The frame is not inertial: it turns, and its origin accelerates", turns * accelerates);
}

} // namespace

Model::Description chart() {
    return {.name = "chart",
            .title = "Rotating frame",
            .point = "The four terms come from the observer, and nothing pushes the particle.",
            .idealizations = "A point mass with no force on it at all, not even gravity. The frame turns about z only.",
            .duration = 4,
            .declare = declareChart,
            .rank = 3};
}

} // namespace clab::models
