// A bob on a rod or a string from the origin, with θ from the downward vertical towards +x.
//
//   G = (x² + z² − l², y)        θ̈ = −(g/l) sin θ        T = m(g cos θ + lθ̇²) = −2lλ₁
//
// A string is the one-sided constraint l² − x² − z² ≥ 0, whose multiplier is −λ₁.

#include "core/built_in/built_in.h"
#include "core/built_in/elliptic.h"

namespace clab::models {
namespace {

void drawSwing(Picture& picture, const Vector& bob, const Expression& l, const Expression& theta) {
    picture.landmark({0, 0, ifPositive(bob.z, l, 0.14 * l)});
    picture.landmark({-0.5 * l, 0, -1.1 * l});
    picture.landmark({0.5 * l, 0, -1.1 * l});
    const auto floor = min(picture.extentInAllRuns(bob.z).least, -l) - 0.22 * l;
    picture.apparatus().at({0, 0, floor}).sheet(1.5 * l);
    picture.eachRun().shadow({bob.x, 0, floor}, 0.13 * l);
    drawBeam(picture, l);
    picture.keepClear({}, bob);

    const auto angle = atan2(sin(theta), cos(theta));
    const Canvas plane = picture.apparatus().scaled(l).turned({0.5, {0.5, 0.5, -0.5}}); // +x points down
    plane.line(circle(1), {.paint = {Material::Muted, 0.4}, .dash = 0.05});
    plane.line({{0, 0, 0}, {1, 0, 0}}, {.paint = {Material::Muted, 0.7}, .dash = 0.04});
    plane.line(arc(0.2, 0, angle, 32), {{Idea::Position}, 2.4});
    picture.label({"θ", "rad", Idea::Position}, l * Vector{0.42 * sin(angle / 2), 0, -0.3 * cos(angle / 2)}, theta);
}

void drawRod(Picture& picture, const Vector& bob, const Expression& l, const Expression& pushes) {
    const auto showsPush = pushes * picture.setting().isRevealed;
    picture.eachRun().when(1 - showsPush).rod({}, bob, 0.012 * l);
    picture.eachRun().when(showsPush).rod({}, bob, 0.02 * l, {{Idea::Reaction, 0.55, Material::Metal}});
    picture.notice("The rod pushes: it is in compression", pushes);
}

/// `snap` falls from 1 to 0 after the string has snapped taut.
void drawString(Picture& picture, const Vector& bob, const Expression& l, const Expression& snap,
                const Expression& isTaut) {
    picture.eachRun().string({}, bob, l, {{Material::DarkMetal}, 3});
    const Canvas flash = picture.eachRun().when(snap).faded(snap);
    flash.string({}, bob, l, {{Idea::Reaction}, 3 + 4 * snap});
    flash.at(bob).turned(aboutX(pi / 2)).scaled((0.26 - 0.17 * snap) * l).line(circle(1), {{Idea::Reaction}, 4});
    picture.notice("Slack: the bob flies freely", 1 - isTaut);
}

void declarePendulum(System& system, Presentation& show) {
    const auto l = system.parameter({"length", "Length", "l", "m", 1, {0.2, 3}, positive, featured});
    const auto theta0 = system.parameter({"theta0", "Start angle", "θ_0", "rad", pi / 3, {-pi, pi}, {}, featured});
    const auto rate0 = system.parameter({"theta_dot0", "Start rate", "θ̇_0", "rad/s", 0, {-10, 10}, {}, featured});
    const bool isString =
        system.choice({.name = "link", .label = "Link", .featured = true, .options = {"rod", "string"}}) == "string";
    const auto m = system.parameter(massParameter());
    const auto g = system.parameter(gravityParameter(10));
    const auto e = system.parameter({"restitution", "Rebound", "e", "", 0, {0, 1}, {0, 1}});
    const auto damping = system.parameter({"damping", "Drag", "c", "kg/s", 0, {0, 2}, nonNegative});

    const auto [r, v, a] = system.particle(sayLater("bob"), m, l * Vector{sin(theta0), 0, -cos(theta0)},
                                           l * rate0 * Vector{cos(theta0), 0, sin(theta0)});
    system.addPotential(m * g * r.z);
    system.apply(-damping * v, v, System::Booking::Drag);

    const auto distanceSquared = r.x * r.x + r.z * r.z;
    const Reaction link = isString ? system.constrain("link", OneSided{.gap = l * l - distanceSquared,
                                                                       .restitution = e,
                                                                       .releaseEvent = "slack",
                                                                       .impactEvent = "taut"})
                                   : system.constrain("link", distanceSquared - l * l);
    const Reaction plane = system.constrain("plane", r.y);
    const auto lambda1 = isString ? -link.multiplier : link.multiplier;

    const auto theta = system.channel(
        {"theta", "Angle", "θ", "rad", Idea::Position, system.channels().windingAngle(r.x, -r.z, theta0)});
    system.channel({"theta_dot", "Angular velocity", "θ̇", "rad/s", Idea::Velocity, system.rate(atan2(r.x, -r.z))});
    system.channel({"x", "Position x", "x", "m", Idea::Position, r.x});
    system.channel({"z", "Height", "z", "m", Idea::Position, r.z});
    system.channel({"speed", "Speed", "v", "m/s", Idea::Velocity, norm(v)});
    system.channel({"tension", "Tension", "T", "N", Idea::Reaction, -2 * l * lambda1});
    system.channel({"lambda1", "Multiplier of the link", "λ_1", "N/m", Idea::Reaction, lambda1});
    system.channel({"lambda2", "Multiplier of the plane", "λ_2", "N", Idea::Support, plane.multiplier});

    const auto solvable = isZero(damping) * isZero(system.channels().eventCount()) * link.holds;
    const auto exactTheta = onlyIf(solvable, exactPendulumAngle(system.time(), g / l, theta0, rate0));
    show.plots.exact("theta", exactTheta);
    show.plots.exact("tension", m * (g * (3 * cos(exactTheta) - 2 * cos(theta0)) + l * square(rate0)));

    Textbook& book = show.textbook;
    const auto x = book.symbol("x", r.x), z = book.symbol("z", r.z), angle = book.symbol("θ", theta, Idea::Position);
    const auto rate = book.symbol("θ̇", system.rate(theta), Idea::Velocity);
    const auto ax = book.symbol("ẍ", a.x, Idea::Acceleration), az = book.symbol("z̈", a.z, Idea::Acceleration);
    const auto pull = book.symbol("T", -2 * l * lambda1, Idea::Reaction);
    book.section(Section::Constraint);
    if (isString)
        book.atMost(square(x) + square(z), square(l), "m²");
    else
        book.equal(square(x) + square(z), square(l), "m²");
    book.equal(book.symbol("y", r.y), 0, "m");
    for (const bool drags : {false, true}) {
        const auto applies = drags ? damping : isZero(damping);
        const auto c = drags ? damping : 0;
        const auto dragX = c * book.symbol("ẋ", v.x, Idea::Velocity), dragZ = c * book.symbol("ż", v.z, Idea::Velocity);
        book.section(Section::Motion, applies * link.holds);
        book.equal(book.symbol("θ̈", system.rate(system.rate(theta)), Idea::Acceleration),
                   -(g / l) * sin(angle) - c / m * rate, "rad/s²");
        book.section(Section::Motion, applies * (1 - link.holds));
        book.equal(ax, -(dragX / m), "m/s²");
        book.equal(az, -g - dragZ / m, "m/s²");
    }
    book.section(Section::Equations);
    book.equal(book.symbol(isString ? "λ_link" : "λ_1", link.multiplier, Idea::Reaction),
               (isString ? 1 : -1) * (pull / (2 * l)), "N/m");
    book.section(Section::Reaction, link.holds);
    book.equal(pull, m * (g * cos(angle) + l * square(rate)), "N");
    book.section(Section::Reaction, 1 - link.holds);
    book.equal(pull, 0, "N");

    show.plots.graph({"Tension", {"tension"}});
    show.plots.graph(powerGraph());
    show.plots.graph(energyGraph());
    show.plots.graph({.y = {"theta"}, .spare = true});

    const auto sinceSnap = system.time() - system.channels().latest("taut", system.time(), -1);
    const auto pushes = ifPositive(lambda1 - 1e-9 * m * g / l, 1, 0);
    Picture& picture = show.picture;
    picture.layer({"forces", "Forces"});
    picture.layer({"velocity", "Velocity"});
    picture.layer({"acceleration", "Acceleration"});
    picture.view({.name = "main", .bearing = {14, 11}, .arrowShare = 0.38});
    picture.shorten("m/s", 0.75);
    picture.shorten("m/s²", 0.5); // at the bottom it lies along the tension, and their tips should be far apart
    picture.particle(r, 0.085 * l, {"theta0"});
    picture.signedArrow(
        {.symbol = "T", .unit = "N", .idea = Idea::Reaction, .layer = "forces", .labelPlace = LabelPlace::BesideTip}, r,
        onlyIf(link.holds, -2 * l * lambda1), -r / l);
    picture.arrow(given({"mg", "N", Idea::Weight, "forces"}), r, {0, 0, -m * g});
    picture.arrow(given({"v", "m/s", Idea::Velocity, "velocity"}), r, v, {"theta_dot0"});
    picture.arrow({"a", "m/s²", Idea::Acceleration, "acceleration"}, r, a);
    FreeBody{"bob", say("bob"), 0, m * a}.drawPoint(picture, {"T", "mg"});
    drawSwing(picture, r, l, theta);
    if (isString)
        drawString(picture, r, l, max(0, 1 - sinceSnap / 0.12), link.holds);
    else
        drawRod(picture, r, l, pushes);
    // Off the circle, on a string or by the error of a method, the whole path is worth seeing.
    const auto leaves = isString ? 1 : picture.extentOf(system.channels().ledger().constraintError).most - 0.01 * l;
    picture.trail(r, {.fade = ifPositive(leaves, 2, 0.6), .faintest = ifPositive(leaves, 0.3, 0)});
}

} // namespace

Model::Description pendulum() {
    return {.name = "pendulum",
            .title = "Pendulum",
            .point = "A fixed constraint pulls hard and does no work.",
            .idealizations =
                "A point mass in a vertical plane, on a massless link that does not stretch. The pivot has "
                "no friction.",
            .declare = declarePendulum,
            .rank = 1};
}

} // namespace clab::models
