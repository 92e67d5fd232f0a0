// Two masses on one string over an ideal pulley, at the heights z₁ and z₂ from where they start.
//
//   G = z₁ + z₂        x = −z₂        ẍ = g(m₂ − m₁)/(m₁ + m₂)        T = λ = 2m₁m₂g/(m₁ + m₂)

#include "core/assembly/bodies.h"
#include "core/assembly/strings.h"
#include "core/built_in/built_in.h"

namespace clab::models {
namespace {

constexpr double pulleyShare = 0.3; // its radius, against the travel

struct Weight {
    std::string number;
    double side = 0;
    Expression mass;
    Coordinate z;
    Idea idea = Idea::Weight;
};

void drawMachine(Picture& picture, const std::array<Weight, 2>& weights, const Expression& travel, const Expression& g,
                 const Expression& tension) {
    const auto& [left, right] = weights;
    const auto pulley = pulleyShare * travel;
    const auto drawWeight = [&](const Canvas& canvas, const Weight& weight, const Vector& at) {
        const auto size = 0.15 * travel * max(pow(weight.mass / max(weights[0].mass, weights[1].mass), 1.0 / 3), 0.5);
        picture.body(View::Body::Form::Solid, at, size);
        canvas.at(at).scaled(size).rod({0, 0, -1}, {0, 0, 1}, 0.85, {{Material::Body}});
    };
    picture.layer({"velocity", "Velocity"});
    picture.layer({"acceleration", "Acceleration"});
    picture.view({.name = "main", .bearing = {16, 6}, .arrowShare = 0.17});
    picture.landmark({0, 0, 2.05 * travel});
    picture.landmark({0, 0, -1.35 * travel});
    picture.arrow(given({"v", "m/s", Idea::Velocity, "velocity"}), {-pulley - 0.28 * travel, 0, left.z.value},
                  {0, 0, left.z.rate});
    picture.arrow({"a", "m/s²", Idea::Acceleration, "acceleration"}, {pulley + 0.26 * travel, 0, right.z.value},
                  {0, 0, right.z.acceleration});
    for (const Weight& weight : weights) {
        const Vector at{weight.side * pulley, 0, weight.z.value};
        drawWeight(picture.eachRun(), weight, at);
        picture.eachRun().line({at, {at.x, 0, 1.5 * travel}}, {{Material::DarkMetal}, 3});
        picture.keepClear(at, {at.x, 0, 1.5 * travel});
        picture.label({"m_" + weight.number, "kg"}, at + weight.side * travel * Vector{0.2, 0, 0.28}, weight.mass);
        picture.trail(at, {.paint = Paint{Idea::Position, 0.3}, .thickness = 12, .faintest = 1});
    }

    const Canvas frame = picture.apparatus().scaled(travel);
    picture.apparatus().at({0, 0, -1.25 * travel}).sheet(1.1 * travel);
    frame.block({0, 0.08, 2}, {1, 0.2, 0.07});
    frame.block({0, 0.1, 1.72}, {0.09, 0.04, 0.55});
    frame.line({{-0.6, 0, 0}, {0.6, 0, 0}}, {.paint = {Material::Muted, 0.6}, .dash = 0.06});
    const Canvas wheel = frame.at({0, 0, 1.5}).scaled(pulleyShare);
    wheel.rod({0, 0.3, 0}, {0, -0.2, 0}, 0.1, {{Material::DarkMetal}});
    wheel.turned(aboutY(-right.z.value / pulley))
        .rod({0, 0.1, 0}, {0, -0.1, 0}, 0.97,
             {{Material::Metal, 0.55, Material::Background}, Marks::QuartersAboutZ, {Material::Metal}});
    wheel.turned(aboutX(pi / 2)).line(arc(1, 0, pi), {{Material::DarkMetal}, 3});

    picture.view({.name = "forces",
                  .title = "Free-body diagrams",
                  .arrowShare = 0.8,
                  .placement = View::Placement::Diagram,
                  .share = 0.42});
    for (const Weight& weight : weights) {
        const Vector at{0.5 * weight.side * travel, 0, 0};
        drawWeight(picture.apparatus(), weight, at);
        picture.landmark(1.6 * at);
        picture.arrow({"T", "N", Idea::Reaction}, at, {0, 0, tension});
        picture.arrow(given({weight.side < 0 ? "m₁g" : "m₂g", "N", weight.idea}), at, {0, 0, -weight.mass * g});
    }
}

void declareAtwood(System& system, Presentation& show) {
    const auto m1 = system.parameter({"mass1", "Left mass", "m_1", "kg", 2, {0.5, 5}, positive, featured});
    const auto m2 = system.parameter({"mass2", "Right mass", "m_2", "kg", 3, {0.5, 5}, positive, featured});
    Parameter gravity = gravityParameter(9.81);
    gravity.featured = true;
    const auto g = system.parameter(gravity);
    const auto travel = system.parameter({"travel", "Travel", "h", "m", 1, {0.2, 3}, positive});

    const Coordinate z1 = system.coordinate("z1", 0, 0);
    const Coordinate z2 = system.coordinate("z2", 0, 0);
    Assembly assembly(system);
    assembly.plane = {.second = {0, 0, 1}, .normal = {0, 1, 0}};
    assembly.gravity = {0, 0, -g};
    const auto radius = pulleyShare * travel;
    const Body& pulley = addBody(assembly, {.name = "pulley",
                                            .shape = {Shape::Kind::Disk, radius},
                                            .position = {0, 0, 1.5 * travel},
                                            .orientation = towards({0, 1, 0})});
    const auto endOn = [](const Body& body) { return StringPlan::Stop{.point = {body.centre, body.velocity, &body}}; };
    const String string =
        addString(assembly, {.name = "string",
                             .path = {endOn(addParticle(assembly, "left", m1, {-radius, 0, z1.value})),
                                      {StringPlan::Stop::Kind::Pulley, endOn(pulley).point, radius},
                                      endOn(addParticle(assembly, "right", m2, {radius, 0, z2.value}))},
                             .staysTaut = true,
                             .endsAtPulleys = false});
    const Expression& tension = string.pieces.front().tension;
    system.transition({.from = 1, .guards = {1 - square(z2.value / travel)}, .event = "reaches_pulley"});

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
    book.force({"T", "string", {0, 0, tension}});
    book.section(Section::Constraint);
    book.equal(book.symbol("z_1", z1.value) + book.symbol("z_2", z2.value), 0, "m");
    book.section(Section::Motion);
    book.equal(book.symbol("ẍ", -z2.acceleration, Idea::Acceleration), (m2 - m1) / (m1 + m2) * g, "m/s²");
    book.section(Section::Reaction);
    book.equal(book.symbol("T", tension, Idea::Reaction), 2 * m1 * m2 / (m1 + m2) * g, "N");

    drawMachine(show.picture, {Weight{"1", -1, m1, z1, Idea::Weight}, {"2", 1, m2, z2, Idea::Support}}, travel, g,
                tension);
}

} // namespace

Model::Description atwood() {
    return {.name = "atwood",
            .title = "Atwood's machine",
            .point = "The tension lies between the two weights; it works on each mass, and the two powers cancel.",
            .idealizations =
                "The string does not stretch. It and the pulley have no mass, and the axle has no friction.",
            .duration = 2,
            .declare = declareAtwood,
            .rank = 7};
}

} // namespace clab::models
