// A disk of radius a and inertia kma² on straight ground: x along the ground (downhill), θ its angle.
//
// With the push P = F + mg sin(slope) and the load N = mg cos(slope):
//
//   rolling   G = x − aθ        ẍ = P/(m(1+k))        friction λ = −Pk/(1+k)
//   sliding   λ = −μₖN sign(ẋ − aθ̇)
//
// Coulomb's law chooses between them: the disk rolls while |λ| ≤ μₛN.

#include "core/assembly/bodies.h"
#include "core/assembly/contacts.h"
#include "core/built_in/built_in.h"

namespace clab::models {
namespace {

struct Disk {
    Expression m, a, k, force, g, slope, muStatic, muKinetic, v0, spin0;
    std::string contact;

    Expression push() const { return force + m * g * sin(slope); }
    Expression load() const { return m * g * cos(slope); }
    Expression rollingFriction() const { return -push() * k / (1 + k); }
};

struct Rolling {
    Expression multiplier; // the friction
    Expression holds;
    Expression needed;
};

Disk diskParameters(System& system) {
    Disk d;
    d.force = system.parameter({"force", "Force", "F", "N", 3, {-20, 20}, {}, featured});
    d.k = system.parameter({"inertia_ratio", "Inertia ratio", "k", "", 0.5, {0.05, 1}, {1e-6, 1e6}, featured});
    d.muStatic = system.parameter({"mu_static", "Static friction", "μ_s", "", 0.5, {0, 1.2}, nonNegative, featured});
    d.contact = system.choice(
        {.name = "contact", .label = "Contact", .featured = true, .options = {"coulomb", "no-slip", "frictionless"}});
    d.muKinetic = system.parameter({"mu_kinetic", "Sliding friction", "μ_k", "", 0.4, {0, 1.2}, nonNegative});
    d.slope = system.parameter({"slope", "Slope", "α", "rad", 0, {-pi / 4, pi / 4}, {-pi / 2, pi / 2}});
    d.v0 = system.parameter({"v0", "Start speed", "v_0", "m/s", 0, {-10, 10}});
    d.spin0 = system.parameter({"spin0", "Start spin", "θ̇_0", "rad/s", 0, {-12, 12}});
    d.m = system.parameter(massParameter());
    d.a = system.parameter({"radius", "Radius", "a", "m", 1, {0.2, 2}, positive});
    d.g = system.parameter(gravityParameter(10));
    system.parameters().require(d.muStatic - d.muKinetic, "%1 ({mu_kinetic}) may not exceed %2 ({mu_static})");
    return d;
}

/// Friction is constant until the slip first vanishes, and constant again from then on.
void addExactSolution(Presentation& show, const Disk& d, const Expression& t) {
    Expression early = d.contact == "no-slip" ? d.rollingFriction() : 0;
    Expression late = early;
    Expression change = t;
    if (d.contact == "coulomb") {
        const auto slip0 = d.v0 - d.a * d.spin0;
        const auto sliding = d.muKinetic * d.load();
        const auto excess = abs(d.rollingFriction()) - d.muStatic * d.load() * (1 + 1e-11);
        early = -sign(slip0) * sliding;
        late = ifPositive(excess, -sign(d.push()) * sliding, d.rollingFriction());
        const auto slipRate = (d.push() + early * (1 + 1 / d.k)) / d.m;
        change = ifPositive(abs(slip0), ifPositive(-slip0 * slipRate, min(t, -slip0 / slipRate), t), 0);
    }
    const auto since = t - change;
    const auto middleSpeed = d.v0 + (d.push() + early) / d.m * change;
    const auto speed = middleSpeed + (d.push() + late) / d.m * since;
    show.plots.exact("v", speed);
    show.plots.exact("x", (d.v0 + middleSpeed) / 2 * change + (middleSpeed + speed) / 2 * since);
}

void writeDisk(Textbook& book, const Disk& d, const Coordinate& x, const Coordinate& theta, const Rolling& rolling) {
    const auto push = book.symbol("P", d.push(), Idea::Applied), load = book.symbol("N", d.load(), Idea::Support);
    const auto f = book.symbol("f", rolling.multiplier, Idea::Reaction);
    const auto ax = book.symbol("ẍ", x.acceleration, Idea::Acceleration),
               spinUp = book.symbol("θ̈", theta.acceleration, Idea::Spin);
    const auto slip = x.rate - d.a * theta.rate;
    book.section(Section::Constraint, rolling.holds);
    book.equal(book.symbol("ẋ", x.rate, Idea::Velocity), d.a * book.symbol("θ̇", theta.rate, Idea::Spin), "m/s");
    book.section(Section::Motion);
    book.equal(push, d.force + d.m * d.g * sin(d.slope), "N");
    book.section(Section::Motion, rolling.holds);
    book.equal(ax, push / (d.m * (1 + d.k)), "m/s²");
    book.section(Section::Motion, 1 - rolling.holds);
    book.equal(ax, (push + f) / d.m, "m/s²");
    book.equal(spinUp, -(f / (d.k * d.m * d.a)), "rad/s²");
    book.section(Section::Reaction, rolling.holds);
    book.equal(f, -(d.k / (1 + d.k)) * push, "N");
    if (d.contact == "coulomb") {
        book.atMost(abs(f), d.muStatic * load, "N");
        for (const double side : {1.0, -1.0}) {
            book.section(Section::Reaction, (1 - rolling.holds) * side * slip);
            book.equal(f, -side * d.muKinetic * load, "N");
        }
    } else {
        book.section(Section::Reaction, 1 - rolling.holds);
        book.equal(f, 0, "N");
    }
}

void drawGround(Picture& picture, const Disk& d, const Expression& x) {
    const Canvas slope = picture.eachRun().turned(aboutY(d.slope));
    slope.scaled(d.a).line({{0, -0.9, 0}, {0, 0.9, 0}}, {{Material::Ink}, 3});
    slope.shadow({x, 0, 0.005 * d.a}, 0.75 * d.a);

    // It moves on with the camera by whole marks.
    const auto spacing = roundStep(0.8 * d.a);
    const Canvas ground =
        slope.at({spacing * round(picture.setting().shift.x / cos(d.slope) / spacing), 0, 0}).scaled(d.a);
    const Paint paint = d.contact == "frictionless" ? Paint{Idea::Support, 0.14, Material::Background}
                                                    : Paint{Material::Muted, 0.2, Material::Background};
    ground.block({0, 0, -0.08}, {400, 1.8, 0.16}, {.paint = paint, .relief = 0.35});
    ground.at({-80 * spacing / d.a, 0, 0})
        .lines({{0, -0.9, 0}, {0, 0.9, 0}}, 161, {spacing / d.a, 0, 0}, {{Material::Muted, 0.45}});
}

void drawDisk(Picture& picture, const Disk& d, const Vector& centre, const Expression& angle) {
    picture.body(View::Body::Form::Solid, centre, d.a);
    // A ring of even density has this hole, or nearly: a true hoop could not be seen.
    const auto hole = min(0.84, sqrt(max(0, 2 * d.k - 1)));
    const Canvas disk = picture.eachRun().at(centre).turned(aboutY(angle)).scaled(d.a);
    disk.rod({0, 0.1, 0}, {0, -0.1, 0}, 1,
             {{Material::Body, 0.5, Material::Background},
              Marks::QuartersAboutZ,
              {Material::Body, 0.18, Material::Background},
              0.4},
             hole);
    disk.at({0, -0.1, 0}).turned(aboutX(pi / 2)).line(circle(1), {{Material::DarkMetal}, 2.4});
    disk.ball({0, -0.1, -0.94}, 0.07, {{Idea::Position}});
}

void declareDisk(System& system, Presentation& show) {
    const Disk d = diskParameters(system);
    // In the axes of the slope, so that it can change in mid-run.
    Assembly assembly(system);
    assembly.plane = {.second = {0, 0, 1}, .normal = {0, 1, 0}};
    assembly.gravity = d.g * Vector{sin(d.slope), 0, -cos(d.slope)};
    const Expression inertia = d.k * d.m * square(d.a);
    const Body& body = addBody(assembly, {.name = "disk",
                                          .shape = {Shape::Kind::Disk, d.a},
                                          .mass = d.m,
                                          .inertia = Axes{{inertia / 2, 0, 0}, {0, inertia / 2, 0}, {0, 0, inertia}},
                                          .orientation = towards({0, 1, 0}),
                                          .velocity = Vector{d.v0, 0, 0},
                                          .spin = Vector{0, d.contact == "no-slip" ? d.v0 / d.a : d.spin0, 0}});
    const Body& ground = addBody(assembly, {.name = "ground", .shape = {Shape::Kind::Plane}, .position = {0, 0, -d.a}});
    addForce(assembly, body, {d.force, 0, 0});
    Surfaces surfaces{.isRough = d.contact == "no-slip",
                      .events = {.slips = "slips", .grips = "grips", .reverses = "slip_reverses"}};
    if (!surfaces.isRough)
        surfaces.coefficients =
            d.contact == "coulomb" ? std::array{d.muStatic, d.muKinetic} : std::array<Expression, 2>{};
    const Touch touch = addContact(assembly, "ground", body, ground, surfaces);

    const Coordinate x = system.freedomWithRate(body.velocity.x).symbols;
    const Coordinate theta = system.freedomWithRate(body.spin.y).symbols;
    const Rolling rolling{touch.friction.x, touch.holds - touch.slides, touch.needed.x};
    const auto slip = x.rate - d.a * theta.rate;
    const auto limit = d.muStatic * touch.pressure;

    system.channel({"x", "Distance", "x", "m", Idea::Position, x.value});
    system.channel({"v", "Speed of the centre", "v", "m/s", Idea::Velocity, x.rate});
    system.channel({"acceleration", "Acceleration", "ẍ", "m/s²", Idea::Acceleration, x.acceleration});
    system.channel({"angle", "Angle", "θ", "rad", Idea::Position, theta.value});
    system.channel({"spin", "Spin", "θ̇", "rad/s", Idea::Spin, theta.rate});
    system.channel({"rim_speed", "Speed of the rim about the centre", "aθ̇", "m/s", Idea::Spin, d.a * theta.rate});
    system.channel({"slip", "Slip", "v_contact", "m/s", Idea::Dissipated, slip});
    system.channel({"friction", "Friction", "f", "N", Idea::Reaction, rolling.multiplier});
    system.channel(
        {"friction_needed", "Friction needed to roll", "f_needed", "N", Idea::Friction, abs(rolling.needed)});
    system.channel({"friction_limit", "Friction available", "f_max", "N", Idea::Support, limit});
    system.channel({"normal_force", "Normal force", "N", "N", Idea::Support, touch.pressure});
    addExactSolution(show, d, system.time());
    show.textbook.force({"N", "ground", touch.normal, Idea::Support});
    show.textbook.force({"f", "ground", touch.friction});
    writeDisk(show.textbook, d, x, theta, rolling);

    show.plots.graph(presented({"Friction", {"friction"}}));
    show.plots.graph(presented(powerGraph()));
    show.plots.graph({"Energy", {"kinetic_energy", "potential_energy", "applied_work", "dissipated"}});
    show.plots.graph({.title = "Speed", .y = {"v", "rim_speed"}, .spare = true, .present = true});

    const Vector forward{cos(d.slope), 0, -sin(d.slope)};
    const Vector up{sin(d.slope), 0, cos(d.slope)};
    const Vector contact = x.value * forward;
    const Vector centre = contact + d.a * up;
    Picture& picture = show.picture;
    picture.layer({"forces", "Force and friction"});
    picture.layer({"weight", "Weight and normal force", false});
    picture.layer({"velocity", "Velocities"});
    picture.view({.name = "main", .bearing = {0, 9}, .arrowShare = 0.22});
    drawDisk(picture, d, centre, theta.value);
    picture.trail(centre - 0.94 * d.a * Vector{sin(theta.value), 0.11, cos(theta.value)},
                  {.thickness = 2, .faintest = 0.4});
    picture.follow(beyond(x.value, 4 * d.a) * forward);
    picture.lane({0, 0, -3.3 * d.a});
    picture.landmark({0, -d.a, -0.3 * d.a});
    picture.signedArrow(given({"F", "N", Idea::Applied, "forces", Stroke::Solid, Anchor::Tip}), centre, d.force,
                        forward);
    picture.signedArrow({"f", "N", Idea::Reaction, "forces"}, contact, rolling.multiplier, forward);
    picture.arrow(given({"mg", "N", Idea::Weight, "weight"}), centre, {0, 0, -d.m * d.g});
    picture.arrow({"N", "N", Idea::Support, "weight", Stroke::Solid, Anchor::Tip}, contact, touch.pressure * up);
    picture.signedArrow({"v_top", "m/s", Idea::Velocity, "velocity"}, centre + d.a * up, x.rate + d.a * theta.rate,
                        forward);
    picture.signedArrow(given({"v", "m/s", Idea::Velocity, "velocity"}), centre, x.rate, forward, {"v0"});
    picture.signedArrow(
        {.symbol = "v_contact", .unit = "m/s", .idea = Idea::Velocity, .layer = "velocity", .showsZero = true}, contact,
        slip, forward);
    drawGround(picture, d, x.value);
    const FreeBody diagram{
        "disk",         say("disk"), 0, d.m * x.acceleration * forward, Vector{0, inertia * theta.acceleration, 0},
        Vector{0, 1, 0}};
    diagram.begin(picture);
    drawDisk(picture, d, centre, theta.value);
    FreeBody::repeatArrows(picture, {"F", "f", "mg", "N"});
    diagram.end(picture);
    picture.gauge(sayLater("Rolling"), sayLater("Slipping"), abs(rolling.needed),
                  d.contact == "frictionless" ? 0 : limit, rolling.holds);
    if (d.contact == "no-slip")
        picture.warning("Rolling takes {} N of friction, more than this contact has",
                        abs(rolling.multiplier) - limit * (1 + 1e-9), abs(rolling.multiplier));
}

} // namespace

Model::Description disk() {
    return {.name = "disk",
            .title = "Rolling disk",
            .point = "Rolling is a model with a condition, and static friction does no work.",
            .idealizations = "A rigid disk on rigid, straight ground, touching at one point. There is no rolling "
                             "resistance and no air.",
            .duration = 3,
            .declare = declareDisk,
            .rank = 4};
}

} // namespace clab::models
