#include "core/expression/names.h"
#include "core/model_files/draft.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// With more bodies, arrows lose their labels and most start hidden.
constexpr std::size_t fewBodies = 2;

/// A model with nothing to place shows its first coordinates; or, with only one, that and its rate.
void drawConfigurationSpace(Draft& draft) {
    const auto axis = [&](std::size_t i, const char* suffix = "") {
        const std::string name = draft.freedom(i).name + suffix;
        return View::Axis{symbolFor(name), name};
    };
    const auto value = [&](std::size_t i) { return draft.freedom(i).symbols.value; };
    View view{.name = "main", .title = say("Configuration space"), .arrowShare = 0.2};
    Draft::Site site{.name = "q", .isFree = true};
    if (draft.system.coordinateCount() == 1) {
        view.title = say("The coordinate and its rate");
        view.axes = {axis(0), {}, axis(0, "_dot")};
        site = {"q", {value(0), 0, draft.freedom(0).symbols.rate}};
    } else if (draft.system.coordinateCount() == 2) {
        view.axes = {axis(0), {}, axis(1)};
        site.at = {value(0), 0, value(1)};
        site.freedoms = {0, std::nullopt, 1};
    } else {
        view.axes = {axis(0), axis(1), axis(2)};
        view.bearing = {28, 20};
        site.at = {value(0), value(1), value(2)};
        site.freedoms = {0, 1, 2};
    }
    draft.show.picture.view(view);
    draft.show.picture.body(View::Body::Form::UsualPoint, site.at, 0.6);
    draft.show.picture.trail(site.at, {.faintest = 0.4});
    draft.sites.push_back(site);

    const bool showsAll = site.isFree && draft.system.coordinateCount() <= 3;
    if (!showsAll || draft.rules.empty())
        return;
    for (Draft::Rule& rule : draft.rules)
        rule.sites = {0};
    draft.show.picture.layer({"reactions", say("Reaction")});
    draft.show.picture.arrow({.symbol = "R", .idea = Idea::Reaction, .layer = "reactions"}, site.at,
                             Draft::along(site, [&](std::size_t i) { return draft.freedom(i).symbols.reaction; }));
}

/// Heavier particles look larger, within limits, and many look smaller. Without a true size, it counts usual radii.
Expression radiusOf(const Draft& draft, const Draft::Site& site) {
    if (site.radius)
        return *site.radius;
    const double crowding = draft.sites.size() > 6 ? 0.55 : 1;
    Expression heaviest;
    for (const Draft::Site& other : draft.sites)
        heaviest = max(heaviest, other.mass.value_or(0));
    return crowding * (site.mass ? max(pow(*site.mass / heaviest, 1.0 / 3), 0.6) : 1);
}

class Arrows {
public:
    explicit Arrows(Draft& draft) : m_draft(draft), m_few(draft.sites.size() <= fewBodies) {}

    void draw() {
        for (std::size_t i = 0; i < m_draft.sites.size(); ++i)
            addReactions(i);
        for (const Draft::Site& site : m_draft.sites)
            if (site.mass)
                addForces(site);
        for (const Draft::Site& site : m_draft.sites) {
            const Vector velocity = m_draft.system.rate(site.at);
            add({"velocity", say("Velocity"), m_few}, given({"v", "m/s", Idea::Velocity}), site, velocity);
            add({"acceleration", say("Acceleration"), false}, {"a", "m/s²", Idea::Acceleration}, site,
                m_draft.system.rate(velocity));
        }
    }

private:
    void add(const Picture::Layer& layer, Style style, const Draft::Site& site, const Vector& vector) {
        if (vector.x.is(0) && vector.y.is(0) && vector.z.is(0))
            return;
        if (indexOfName(m_draft.show.picture.layers(), layer.name) < 0)
            m_draft.show.picture.layer(layer);
        style.layer = layer.name;
        style.labelled = m_draft.sites.size() <= 2 * fewBodies;
        m_draft.show.picture.arrow(style, site.at, vector);
    }

    /// On a point, a force can be drawn only if nothing else takes a share of it.
    bool actsOn(const Draft::Rule& rule, const Draft::Site& site) const {
        for (std::size_t i = 0; i < rule.row.size() && !site.mass; ++i) {
            const auto has = [i](const Draft::Site& other) {
                return other.isFree &&
                       std::find(other.freedoms.begin(), other.freedoms.end(), i) != other.freedoms.end();
            };
            if (!rule.row[i].is(0) && std::none_of(m_draft.sites.begin(), m_draft.sites.end(), has))
                return false;
        }
        return true;
    }

    void addReactions(std::size_t index) {
        const Draft::Site& site = m_draft.sites[index];
        Expression determined = 1;
        int count = 0;
        for (std::size_t c = 0; c < m_draft.rules.size(); ++c) {
            const Draft::Rule& rule = m_draft.rules[c];
            const Constraint& constraint = m_draft.system.constraints()[c];
            if (std::find(rule.sites.begin(), rule.sites.end(), index) == rule.sites.end() || !actsOn(rule, site))
                continue;
            add({"reactions", say("Constraint forces")},
                {.symbol = "R_" + constraint.name,
                 .unit = "N",
                 .idea = m_draft.sites.size() > 2 * fewBodies ? Idea::Reaction : ideaOfConstraint(c),
                 .labelPlace = LabelPlace::BesideTip},
                site, onlyIf(constraint.reaction.holds, m_draft.reactionOn(c, site)));
            determined = determined * constraint.reaction.determined;
            ++count;
        }
        if (count < 2)
            return;
        // Where the parts are undetermined, their sum is not.
        const Vector sum = Draft::along(site, [this](std::size_t i) { return m_draft.freedom(i).symbols.reaction; });
        add({"reactions", ""}, {"R", "N", Idea::Reaction}, site, onlyIf(1 - determined, sum));
        add({"total", say("Their sum"), false}, {"R", "N", Idea::Neutral}, site, onlyIf(determined, sum));
    }

    void addForces(const Draft::Site& site) {
        const Picture::Layer layer{"forces", say("Other forces"), m_few};
        const Vector pull = Draft::along(site, [this](std::size_t i) {
            return -derivative(m_draft.system.potential(), m_draft.freedom(i).symbols.value);
        });
        const bool isWeight = pull.x.is(0) && pull.y.is(0) && m_draft.scope.levelOf(pull.z) == Level::Parameters;
        add(layer, given({isWeight ? "mg" : "−∇U", "N", Idea::Weight}), site, pull);
        add(layer, given({"F", "N", Idea::Applied}), site,
            Draft::along(site, [this](std::size_t i) { return m_draft.freedom(i).applied; }));
        add(layer, {"F_drag", "N", Idea::Friction}, site,
            Draft::along(site, [this](std::size_t i) { return m_draft.freedom(i).drag; }));
    }

    Draft& m_draft;
    bool m_few;
};

} // namespace

void drawBodies(Draft& draft) {
    if (draft.sites.empty()) {
        drawConfigurationSpace(draft);
        return;
    }
    draft.show.picture.view(
        {.name = "main", .bearing = {22, 18}, .arrowShare = draft.sites.size() <= fewBodies ? 0.3 : 0.16});
    for (const Draft::Site& site : draft.sites)
        draft.show.picture.body(site.radius ? View::Body::Form::Ball : View::Body::Form::UsualPoint, site.at,
                                radiusOf(draft, site));
    for (const Draft::Site& site : std::span(draft.sites).last(draft.isCrowded() ? 1 : draft.sites.size()))
        draft.show.picture.trail(site.at, {.faintest = 0.4});
    Arrows(draft).draw();
}

void drawFloor(Draft& draft) {
    Picture& picture = draft.show.picture;
    if (draft.hasGround || !picture.views().front().axes.empty())
        return;
    const Formulas::Setting& scene = picture.setting();
    const Vector size = scene.high - scene.low;
    const Vector middle = 0.5 * (scene.high + scene.low);
    const auto lowest =
        draft.underside ? min(scene.low.z, picture.extentInAllRuns(*draft.underside).least) : scene.low.z;
    const auto floor = lowest - ifPositive(size.z - 4 * scene.usualRadius, 1.5 * scene.usualRadius, 0);
    picture.apparatus()
        .at({middle.x, middle.y, floor})
        .sheet(max(0.8 * sqrt(square(size.x) + square(size.y)), 0.5 * size.z));
    for (const Draft::Site& site : draft.sites)
        picture.eachRun().shadow({site.at.x, site.at.y, floor},
                                 1.7 * radiusOf(draft, site) * (site.radius ? 1 : scene.usualRadius));
}

} // namespace clab
