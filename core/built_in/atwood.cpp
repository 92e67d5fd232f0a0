// Two masses on one string over an ideal pulley, at the heights z₁ and z₂ from where they start.
//
//   G = z₁ + z₂        x = −z₂        ẍ = g(m₂ − m₁)/(m₁ + m₂)        T = λ = 2m₁m₂g/(m₁ + m₂)

#include "core/built_in/built_in.h"

namespace clab::models {
namespace {

void declareAtwood(System& system, Presentation& show) {
    const auto m1 = system.parameter({"mass1", "Left mass", "m_1", "kg", 2, {0.5, 5}, positive, featured});
    const auto m2 = system.parameter({"mass2", "Right mass", "m_2", "kg", 3, {0.5, 5}, positive, featured});
    Parameter gravity = gravityParameter(9.81);
    gravity.featured = true;
    const auto g = system.parameter(gravity);
    const auto travel = system.parameter({"travel", "Travel", "h", "m", 1, {0.2, 3}, positive});

    const Coordinate z1 = system.coordinate("z1", 0, 0);
    const Coordinate z2 = system.coordinate("z2", 0, 0);
    system.addKinetic((m1 * square(z1.rate) + m2 * square(z2.rate)) / 2);
    system.addPotential(g * (m1 * z1.value + m2 * z2.value));
    const auto tension = system.constrain("string", z1.value + z2.value).multiplier;
    system.transition({.from = 1, .guard = 1 - square(z2.value / travel), .event = "reaches_pulley"});

    system.channel({"x", "Descent of the right mass", "x", "m", Idea::Position, -z2.value});
    system.channel({"v", "Speed of descent", "v", "m/s", Idea::Velocity, -z2.rate});
    system.channel({"acceleration", "Acceleration", "ẍ", "m/s²", Idea::Acceleration, -z2.acceleration});
    system.channel({"tension", "Tension", "T", "N", Idea::Reaction, tension});
    system.channel({"weight1", "Left weight", "m₁g", "N", Idea::Weight, m1 * g});
    system.channel({"weight2", "Right weight", "m₂g", "N", Idea::Support, m2 * g});
    system.channel({"power1", "Power of the tension on the left mass", "P_1", "W", Idea::Weight, tension * z1.rate});
    system.channel({"power2", "Power of the tension on the right mass", "P_2", "W", Idea::Support, tension * z2.rate});

    const auto fall = g * (m2 - m1) / (m1 + m2);
    show.plots.exact("x", fall * square(system.time()) / 2);
    show.plots.exact("v", fall * system.time());
    show.plots.graph({"Tension and weights", {"tension", "weight1", "weight2"}});
    show.plots.graph({"Reaction power", {"reaction_power", "power1", "power2"}});
    show.plots.graph(energyGraph());

    Textbook& book = show.textbook;
    const auto lambda = book.symbol("λ", tension, Idea::Reaction);
    book.section(Section::Constraint);
    book.equal(book.symbol("z_1", z1.value) + book.symbol("z_2", z2.value), 0, "m");
    book.section(Section::Motion);
    book.equal(book.symbol("ẍ", -z2.acceleration, Idea::Acceleration), (m2 - m1) / (m1 + m2) * g, "m/s²");
    book.section(Section::Reaction);
    book.equal(book.symbol("T", tension, Idea::Reaction), 2 * m1 * m2 / (m1 + m2) * g, "N");
    book.section(Section::Multipliers);
    book.equal(m1 * book.symbol("z̈_1", z1.acceleration, Idea::Acceleration), lambda - m1 * g, "N");
    book.equal(m2 * book.symbol("z̈_2", z2.acceleration, Idea::Acceleration), lambda - m2 * g, "N");

    const auto pulley = 0.3 * travel;
    const auto sizeOf = [&](const Expression& m) { return 0.15 * travel * max(pow(m / max(m1, m2), 1.0 / 3), 0.5); };
    show.picture.layer({"velocity", "Velocity"});
    show.picture.layer({"acceleration", "Acceleration"});
    show.picture.view({.name = "main", .bearing = {16, 6}, .arrowShare = 0.17});
    show.picture.body("mass1", {-pulley, 0, z1.value}, sizeOf(m1));
    show.picture.body("mass2", {pulley, 0, z2.value}, sizeOf(m2));
    show.picture.landmark({0, 0, 2.05 * travel});
    show.picture.landmark({0, 0, -1.35 * travel});
    show.picture.arrow({"v", "m/s", Idea::Velocity, "velocity"}, {-pulley - 0.28 * travel, 0, z1.value},
                       {0, 0, z1.rate});
    show.picture.arrow({"a", "m/s²", Idea::Acceleration, "acceleration"}, {pulley + 0.26 * travel, 0, z2.value},
                       {0, 0, z2.acceleration});
    show.picture.label({"m_1", "kg"}, {-pulley - 0.1 * travel, 0, z1.value - 0.27 * travel}, m1);
    show.picture.label({"m_2", "kg"}, {pulley - 0.1 * travel, 0, z2.value - 0.27 * travel}, m2);
    show.picture.expose("pulley", {0, 0, 1.5 * travel});
    show.picture.expose("pulley.radius", pulley);

    show.picture.view(
        {.name = "forces", .title = "Free-body diagrams", .bearing = {0, 0}, .arrowShare = 0.8, .fixed = true});
    for (const auto& [n, m, side] : {std::tuple("1", m1, -1), std::tuple("2", m2, 1)}) {
        const Vector at{0.5 * side * travel, 0, 0};
        show.picture.body(std::string("free") + n, at, sizeOf(m));
        show.picture.landmark(1.6 * at);
        show.picture.arrow({"T", "N", Idea::Reaction}, at, {0, 0, tension});
        show.picture.arrow({side < 0 ? "m₁g" : "m₂g", "N", side < 0 ? Idea::Weight : Idea::Support}, at,
                           {0, 0, -m * g});
    }
}

} // namespace

Model::Description atwood() {
    return {.name = "atwood",
            .title = "Atwood's machine",
            .point = "The tension lies between the two weights; it works on each mass, and the two powers cancel.",
            .idealizations =
                "The string does not stretch. It and the pulley have no mass, and the axle has no friction.",
            .duration = 2,
            .declare = declareAtwood};
}

} // namespace clab::models
