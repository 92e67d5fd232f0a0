#include "core/expression/names.h"
#include "core/expression/traversal.h"
#include "core/model_files/draft.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

constexpr std::size_t mostChannels = 300;
constexpr std::size_t mostCurves = 4;

void addFreedomChannels(Draft& draft) {
    const std::vector<TomlValue> entries = draft.root.entriesOf("coordinates");
    const bool oneParticle = draft.system.coordinateCount() == 3 && entries.empty();
    for (std::size_t i = 0; i < draft.system.coordinateCount(); ++i) {
        const System::Freedom& freedom = draft.freedom(i);
        const std::string name = oneParticle ? freedom.name.substr(freedom.name.size() - 1) : freedom.name;
        std::string label = i < entries.size() && entries[i].isTable() ? Scope::textOf(entries[i], "label") : "";
        label = label.empty() ? freedom.name : label;
        if (i < entries.size() && indexOfName(draft.system.ledgerChannels(), name) >= 0)
            entries[i].fail(Message("%1 is reserved; choose another name", {Quoted(name)}));
        draft.system.channel(
            {freedom.name, label, symbolFor(name), freedom.unit, Idea::Position, freedom.symbols.value});
        draft.system.channel({freedom.name + "_dot", say("Rate of %1", {say(label)}), symbolFor(name + "_dot"),
                              freedom.unit.empty() ? "" : perSecond(freedom.unit), Idea::Velocity,
                              freedom.symbols.rate});
    }
}

/// Formulas have no units. But a rule in lengths has a gradient without unit, or one that is a length itself.
std::string unitOfMultiplier(Draft& draft, const Draft::Rule& rule) {
    Expression squared;
    bool grows = true;
    for (std::size_t i = 0; i < rule.row.size(); ++i) {
        if (rule.row[i].is(0) || draft.freedom(i).unit != "m")
            continue;
        squared += square(rule.row[i]);
        const Expression bend = derivative(rule.row[i], draft.freedom(i).symbols.value);
        grows = grows && bend.isConstant() && std::abs(bend.value()) == 2;
    }
    const auto isWhole = [&](int stray) {
        const double value = draft.sample(squared, stray);
        return value > 0.5 && value < 3.5 && std::abs(value - std::round(value)) < 1e-9;
    };
    if (isWhole(1) && isWhole(2))
        return "N";
    return grows && !squared.is(0) ? "N/m" : "SI";
}

/// The site that a rule names first, itself or in a definition.
std::size_t firstSiteOf(Draft& draft, const Draft::Rule& rule) {
    std::optional<std::size_t> first;
    std::unordered_set<const void*> seen;
    const auto visit = [&](const Expression& part) {
        seen.insert(part.id());
        const auto isPart = [&](const std::optional<std::size_t>& i) {
            return i && (draft.freedom(*i).symbols.value.id() == part.id() ||
                         draft.freedom(*i).symbols.rate.id() == part.id());
        };
        for (const std::size_t site : rule.sites)
            if (!first && std::ranges::any_of(draft.sites[site].freedoms, isPart))
                first = site;
    };
    for (const Expression& side : {rule.comparison.left, rule.comparison.right})
        visitOperandsFirst(
            side, [&](const Expression& part) { return seen.contains(part.id()); }, visit);
    return first.value_or(rule.sites.front());
}

/// Returns the names of the channels that show the constraints' forces best.
std::vector<std::string> addConstraintChannels(Draft& draft) {
    std::vector<std::string> telling;
    std::vector<std::string> guides; // such as y = 0, which seldom carry any force
    for (std::size_t c = 0; c < draft.rules.size(); ++c) {
        const Draft::Rule& rule = draft.rules[c];
        const Constraint& constraint = draft.system.constraints()[c];
        const std::string& name = constraint.name;
        const Expression& lambda = constraint.reaction.multiplier;
        draft.system.channel({name + ".lambda", say("Multiplier of %1", {name}), "λ_" + name,
                              unitOfMultiplier(draft, rule), ideaOfConstraint(c), lambda});
        if (!rule.sites.empty()) {
            const Vector force = draft.reactionOn(c, draft.sites[firstSiteOf(draft, rule)]);
            draft.system.channel(
                {name + ".force", say("Force of %1", {name}), "R_" + name, "N", ideaOfConstraint(c), norm(force)});
        }
        const bool isGuide = constraint.is<PositionEquality>() && constraint.rule.operation() == Operation::Symbol;
        (isGuide ? guides : telling).push_back(draft.system.channels().list().back().name);
    }
    return telling.empty() ? guides : telling;
}

/// Returns their names.
std::vector<std::string> addOwnChannels(Draft& draft) {
    std::vector<Channel> known = draft.system.ledgerChannels();
    known.insert(known.end(), draft.system.channels().list().begin(), draft.system.channels().list().end());
    for (const Channel& channel : known)
        if (!draft.scope.knows(channel.name))
            draft.scope.name(channel.name, channel.formula, draft.root);

    std::vector<std::string> names;
    for (const TomlValue& entry : limitedEntries(draft.root, "channels", mostChannels)) {
        Channel channel{Scope::labelOf(entry), "", symbolFor(entry.key()), "", Idea::Position};
        if (channel.name == "t" || indexOfName(known, channel.name) >= 0)
            entry.fail(Message("there already is a channel %1; choose another name", {Quoted(channel.name)}));
        if (entry.isTable()) {
            entry.allowOnly({"formula", "unit", "label"});
            channel.label = Scope::textOf(entry, "label");
            channel.unit = Scope::textOf(entry, "unit");
        }
        channel.label = channel.label.empty() ? channel.name : channel.label;
        channel.formula = draft.scope.formula(entry.isTable() ? entry.at("formula") : entry, Level::Results, {});
        channel.idea = channel.unit == "N"            ? Idea::Reaction
                       : channel.unit.ends_with("/s") ? Idea::Velocity
                                                      : Idea::Position;
        if (!draft.scope.knows(channel.name))
            draft.scope.name(channel.name, channel.formula, entry);
        draft.system.channel(channel);
        names.push_back(channel.name);
    }
    return names;
}

/// The first few channels that have the unit of the first.
Graph graphOf(const System& system, const std::vector<std::string>& names) {
    const auto unitOf = [&](const std::string& name) {
        return system.channels().list()[indexOfName(system.channels().list(), name)].unit;
    };
    Graph graph;
    for (const std::string& name : names)
        if (graph.y.size() < mostCurves && unitOf(name) == unitOf(names.front()))
            graph.y.push_back(name);
    return graph;
}

} // namespace

void readChannels(Draft& draft) {
    addFreedomChannels(draft);
    const std::vector<std::string> forces = addConstraintChannels(draft);
    const std::vector<std::string> own = addOwnChannels(draft);

    std::vector<std::string> coordinates;
    for (const System::Freedom& freedom : draft.system.freedoms())
        coordinates.push_back(freedom.name);
    Graph motion = graphOf(draft.system, own.empty() ? coordinates : own);
    motion.y.resize(std::min<std::size_t>(motion.y.size(), 3));
    if (forces.empty()) {
        draft.show.plots.graph(motion);
    } else {
        Graph reactions = graphOf(draft.system, forces);
        reactions.title = reactions.y.size() == 1                   ? ""
                          : reactions.y.front().ends_with(".force") ? sayLater("Constraint forces")
                                                                    : sayLater("Multipliers");
        draft.show.plots.graph(reactions);
    }
    draft.show.plots.graph(powerGraph());
    draft.show.plots.graph(energyGraph());
    motion.spare = true;
    if (!forces.empty())
        draft.show.plots.graph(motion);
}

} // namespace clab
