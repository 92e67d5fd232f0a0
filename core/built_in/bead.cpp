// A bead on a straight horizontal wire that turns about the z axis at the rate Ω.
//
//   G = (−x sin Ωt + y cos Ωt, z)        r̈ = Ω²r        λ = (2mΩṙ, mg)
//
// The wire moves, so its reaction has the power 2mΩ²rṙ = dE/dt. Past either end the bead flies freely.

#include "core/built_in/built_in.h"

namespace clab::models {
namespace {

/// The wire on its hub, over a floor that shows what turns.
void drawWire(Picture& picture, const Vector& bead, const Expression& reach, const Expression& wireTurn,
              const Expression& floorTurn) {
    const Canvas wire = picture.apparatus().scaled(reach).turned(aboutZ(wireTurn));
    wire.rod({-1, 0, 0}, {1, 0, 0}, 0.011, {{Material::DarkMetal}});
    wire.rod({0, 0, -0.19}, {0, 0, -0.012}, 0.014);
    wire.rod({0, 0, -0.2}, {0, 0, -0.16}, 0.11, {.marks = Marks::QuartersAboutZ});
    wire.line({{-1, 0, -0.2}, {1, 0, -0.2}}, {{Material::Muted, 0.18}, 4});
    const auto floor = -0.2 * reach;
    picture.apparatus().at({0, 0, floor}).turned(aboutZ(floorTurn)).sheet(1.25 * reach, {.solidShare = 0.7});
    picture.eachRun().when(bead.z - floor).shadow({bead.x, bead.y, floor}, 0.08 * reach);
    picture.keepClear(turned({-reach, 0, 0}, wireTurn), turned({reach, 0, 0}, wireTurn));
    picture.trail(bead, {.thickness = 4, .faintest = 0.7});
}

void declareBead(System& system, Presentation& show) {
    const auto omega = system.parameter({"omega", "Rate of the wire", "Ω", "rad/s", 2, {-6, 6}, {}, featured});
    const auto r0 = system.parameter({"r0", "Start radius", "r_0", "m", 1, {0, 2}, {}, featured});
    const auto u0 = system.parameter({"u0", "Start speed", "u_0", "m/s", 0, {-4, 4}, {}, featured});
    const auto m = system.parameter(massParameter());
    const auto reach = system.parameter({"wire_length", "Wire length", "L", "m", 10, {0.5, 10}, positive});
    const auto g = system.parameter(gravityParameter(10));
    system.parameters().require(reach - abs(r0),
                                "the bead starts off the wire: %1 ({r0} m) is beyond %2 ({wire_length} m)");

    const auto& t = system.time();
    const auto [position, v, a] = system.particle(sayLater("bead"), m, {r0, 0, 0}, {u0, omega * r0, 0});
    system.addPotential(m * g * position.z);

    const Vector along{cos(omega * t), sin(omega * t), 0};
    const Vector across{-sin(omega * t), cos(omega * t), 0};
    const auto r = dot(position, along);
    system.describe(Frame{"wire", sayLater("the wire"), {}, aboutZ(omega * t), {along, across}, {0, 0, omega}, false});
    const auto onWire = system.firstMode("on the wire");
    const auto flying = system.mode("flying");
    const auto lambda1 = system.constrain("wire", dot(position, across), onWire).multiplier;
    const auto lambda2 = system.constrain("level", position.z, onWire).multiplier;
    system.transition({onWire, flying, {1 - square(r / reach)}, "leaves_wire"});

    const Vector sideways = lambda1 * across;
    const Vector upward{0, 0, lambda2};
    system.channel({"r", "Place along the wire", "r", "m", Idea::Position, r});
    system.channel({"r_dot", "Speed along the wire", "ṙ", "m/s", Idea::Velocity, system.rate(r)});
    system.channels().add({"", "Position", "#", "m", Idea::Position}, position);
    system.channel({"speed", "Speed", "v", "m/s", Idea::Velocity, norm(v)});
    system.channel({"lambda1", "Sideways reaction", "R_side", "N", Idea::Work, lambda1});
    system.channel({"lambda2", "Upward reaction", "R_up", "N", Idea::Support, lambda2});
    system.channel({"reaction", "Reaction", "R", "N", Idea::Reaction, norm(sideways + upward)});

    const auto exactR = onlyIf(onWire, r0 * cosh(omega * t) + u0 * ifPositive(abs(omega), sinh(omega * t) / omega, t));
    const auto exactRate = onlyIf(onWire, r0 * omega * sinh(omega * t) + u0 * cosh(omega * t));
    show.plots.exact("r", exactR);
    show.plots.exact("r_dot", exactRate);
    show.plots.exact("lambda1", 2 * m * omega * exactRate);
    show.plots.exact("reaction_power", 2 * m * square(omega) * exactR * exactRate);

    Textbook& book = show.textbook;
    const auto br = book.symbol("r", r, Idea::Position), rate = book.symbol("ṙ", system.rate(r), Idea::Velocity);
    const auto az = book.symbol("z̈", a.z, Idea::Acceleration);
    book.section(Section::Constraint, onWire);
    book.equal(book.symbol("y", position.y) * cos(omega * t) - book.symbol("x", position.x) * sin(omega * t), 0, "m");
    book.equal(book.symbol("z", position.z), 0, "m");
    book.section(Section::Motion, onWire);
    book.equal(book.symbol("r̈", system.rate(system.rate(r)), Idea::Acceleration), square(omega) * br, "m/s²");
    book.section(Section::Motion, flying);
    book.equal(az, -g, "m/s²");
    book.section(Section::Reaction, onWire);
    book.equal(book.symbol("R_side", lambda1, Idea::Work), 2 * m * omega * rate, "N");
    book.equal(book.symbol("R_up", lambda2, Idea::Support), m * g, "N");
    book.equal(book.symbol("P_R", dot(sideways + upward, v), Idea::Work), 2 * m * square(omega) * br * rate, "W");

    show.plots.graph({"Reaction", {"reaction", "lambda1", "lambda2"}});
    show.plots.graph(powerGraph());
    show.plots.graph({"Energy and reaction work", {"energy", "reaction_work"}});
    show.plots.graph({.y = {"r"}, .spare = true});

    Picture& picture = show.picture;
    picture.layer({"parts", "Sideways reaction"});
    picture.layer({"weight", "Weight and upward reaction", false});
    picture.layer({"forces", "Whole reaction", false});
    picture.layer({"velocity", "Velocity"});
    picture.layer({"turning", "View turning with the wire"});
    const auto addView = [&, position = position](View view, const Expression& turn) {
        const Vector at = turned(position, -turn);
        picture.view(std::move(view));
        picture.particle(at, 0.045 * reach, {"r0"});
        picture.follow(flying * Vector{beyond(at.x, 1.5 * reach), beyond(at.y, 1.5 * reach), beyond(at.z, reach / 2)});
        picture.arrow({"R", "N", Idea::Reaction, "forces"}, at, onlyIf(onWire, turned(sideways + upward, -turn)));
        picture.signedArrow({"R_side", "N", Idea::Work, "parts"}, at, onlyIf(onWire, lambda1), turned(across, -turn));
        picture.arrow({"R_up", "N", Idea::Support, "weight"}, at, onlyIf(onWire, upward));
        picture.arrow(given({"mg", "N", Idea::Weight, "weight"}), at, {0, 0, -m * g});
        picture.arrow(given({turn.is(0) ? "v" : "v_rel", "m/s", Idea::Velocity, "velocity"}), at, system.rate(at),
                      {"u0"});
        picture.shorten("m/s", 0.5);
        drawWire(picture, at, reach, omega * t - turn, -turn);
    };
    addView({.name = "room", .title = "From the room", .bearing = {-80, 36}, .arrowShare = 0.45}, 0);
    for (int i = 0; i < 12; ++i)
        picture.landmark(turned({reach, 0, 0}, i * pi / 6));
    picture.apparatus().scaled(reach).line(circle(1), {{Material::Muted, 0.45}, 2, 0.06});
    addView({.name = "turning",
             .title = "Turning with the wire",
             .bearing = {0, 90},
             .arrowShare = 0.28,
             .placement = View::Placement::BesideOrBelow,
             .share = 0.36,
             .layer = "turning"},
            omega * t);
    picture.landmark({reach, 0, 0});
    picture.landmark({-0.12 * reach, -0.08 * reach, 0});
    FreeBody{"bead", say("bead"), 0, m * system.rate(system.rate(position))}.drawPoint(picture,
                                                                                       {"R_side", "R_up", "mg"});
    picture.notice("Off the wire: free flight, and the energy stays put", flying);
}

} // namespace

Model::Description bead() {
    return {.name = "bead",
            .title = "Bead on a rotating wire",
            .point = "An ideal constraint that moves does work.",
            .idealizations = "A point mass on a rigid wire without friction. A motor holds the wire's rate, whatever "
                             "that takes.",
            .duration = 2,
            .declare = declareBead,
            .rank = 2};
}

} // namespace clab::models
