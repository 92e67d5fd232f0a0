#include "core/expression/names.h"
#include "core/model_files/draft.h"
#include "core/support/rounding.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clab {
namespace {

constexpr std::size_t mostCoordinates = 100;
constexpr std::size_t mostParameters = 200;
constexpr std::size_t mostConstraints = 300;
constexpr std::size_t mostPoints = 200;
constexpr std::size_t mostDefinitions = 10000;
constexpr std::size_t featuredParameters = 5;
constexpr std::array<const char*, 3> axisNames{".x", ".y", ".z"};

/// Formulas that may name one another in any order, each with a symbol that stands in for it at first.
struct Tangle {
    void add(const std::string& name, const Expression& symbol, const TomlValue& value) {
        names.push_back(name);
        bindings.emplace_back(symbol, 0);
        values.push_back(value);
    }

    void read(Scope& scope, Level most) {
        for (std::size_t i = 0; i < values.size(); ++i)
            bindings[i].second = scope.formula(values[i], most, Quoted(names[i]));
    }

    void unfoldAll() {
        const std::vector<std::size_t> circle = unfold(bindings);
        if (circle.empty())
            return;
        std::vector<std::string> path;
        for (std::size_t i = 0; i < std::min<std::size_t>(circle.size(), 8); ++i)
            path.push_back(names[circle[i]]);
        values[circle[0]].fail(
            Message("%1 depends on itself: %2", {Quoted(path[0]), joined(path, " → ") + " → " + path[0]}));
    }

    std::vector<std::string> names;
    Bindings bindings;
    std::vector<TomlValue> values;
};

TomlValue valueOf(const TomlValue& entry) {
    return entry.isTable() ? entry.at("value") : entry;
}

void addParameters(Draft& draft, Tangle& defaults) {
    for (const TomlValue& entry : limitedEntries(draft.root, "parameters", mostParameters)) {
        Parameter parameter{Scope::nameOf(entry), "", symbolFor(entry.key())};
        parameter.featured = defaults.names.size() < featuredParameters;
        if (entry.isTable()) {
            entry.allowOnly({"value", "unit", "min", "max", "label"});
            parameter.label = Scope::textOf(entry, "label");
            parameter.unit = Scope::textOf(entry, "unit");
        }
        parameter.label = parameter.label.empty() ? parameter.name : parameter.label;
        const Expression symbol = draft.system.parameter(parameter);
        draft.scope.add(parameter.name, symbol, Level::Parameters, entry);
        defaults.add(parameter.name, symbol, valueOf(entry));
    }
}

void nameFreedom(Draft& draft, const TomlValue& entry, std::size_t index) {
    const System::Freedom& freedom = draft.freedom(index);
    if (index == mostCoordinates)
        entry.fail(Message("a model may have at most %1 coordinates, and a particle has three", {mostCoordinates}));
    draft.scope.add(freedom.name, freedom.symbols.value, Level::Positions, entry);
    draft.scope.add(freedom.name + "_dot", freedom.symbols.rate, Level::Rates, entry);
    draft.scope.add(freedom.name + "_ddot", freedom.symbols.acceleration, Level::Results, entry);
}

void addFreedoms(Draft& draft) {
    for (const TomlValue& entry : draft.root.entriesOf("coordinates")) {
        if (entry.isTable())
            entry.allowOnly({"value", "rate", "unit", "force", "drag", "label"});
        draft.system.coordinate(Scope::nameOf(entry), 0, 0, entry.isTable() ? Scope::textOf(entry, "unit") : "");
        nameFreedom(draft, entry, draft.system.coordinateCount() - 1);
    }
    for (const TomlValue& entry : draft.root.entriesOf("particles")) {
        if (!entry.isTable())
            entry.fail(Message(
                "a particle is a table with a name of its own: write [particles.bob], then its mass and position"));
        entry.allowOnly({"mass", "position", "velocity", "force", "drag", "radius"});
        const std::size_t first = draft.system.coordinateCount();
        const Particle particle = draft.system.point(Scope::nameOf(entry) + ".", {}, {});
        for (std::size_t axis = 0; axis < 3; ++axis)
            nameFreedom(draft, entry, first + axis);
        draft.sites.push_back({entry.key(), particle.position, 1, {}, {first, first + 1, first + 2}, true});
    }
    if (draft.system.coordinateCount() == 0)
        draft.root.fail(
            Message("nothing moves: add a particle under [particles.NAME], or a coordinate under [coordinates]"));
}

/// Names what the engine will find out. The symbols stand in until the constraints are declared.
void addResults(Draft& draft) {
    for (const TomlValue& entry : limitedEntries(draft.root, "constraints", mostConstraints))
        draft.scope.add(Scope::labelOf(entry) + ".lambda", Expression::symbol(entry.key()), Level::Results, entry);
}

TomlValue placeOf(const TomlValue& point) {
    return point.isTable() ? point.at("position") : point;
}

Draft::Site siteOf(Draft& draft, const TomlValue& point) {
    const auto component = [&](std::size_t axis) { return draft.scope.meaningOf(point.key() + axisNames.at(axis)); };
    Draft::Site site{.name = point.key(), .at = {component(0), component(1), component(2)}, .isFree = true};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (std::size_t i = 0; i < draft.system.coordinateCount(); ++i)
            if (draft.freedom(i).symbols.value.id() == component(axis).id() &&
                std::find(site.freedoms.begin(), site.freedoms.end(), i) == site.freedoms.end())
                site.freedoms.at(axis) = i;
        site.isFree =
            site.isFree && (site.freedoms.at(axis) || draft.scope.levelOf(component(axis)) == Level::Parameters);
    }
    return site;
}

/// Definitions and points may use one another, and the rates of points.
void addDefinitions(Draft& draft) {
    Tangle tangle;
    const auto standIn = [&](const std::string& name, const TomlValue& entry) {
        Expression symbol = Expression::symbol(name);
        draft.scope.name(name, symbol, entry);
        return symbol;
    };
    for (const TomlValue& entry : limitedEntries(draft.root, "definitions", mostDefinitions))
        tangle.add(entry.key(), standIn(Scope::nameOf(entry), entry), entry);
    const std::size_t firstOfPoints = tangle.names.size();
    const std::vector<TomlValue> points = limitedEntries(draft.root, "points", mostPoints);
    std::vector<std::pair<Expression, Expression>> rateStandIns;
    for (const TomlValue& point : points) {
        if (point.isTable())
            point.allowOnly({"position", "radius"});
        const std::vector<TomlValue> parts = Scope::threeOf(placeOf(point));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::string name = Scope::labelOf(point) + axisNames.at(axis);
            tangle.add(name, standIn(name, point), parts[axis]);
            rateStandIns.emplace_back(Expression::symbol(name), Expression::symbol(name));
            draft.scope.add(name + "_dot", rateStandIns.back().first, Level::Rates, point);
            draft.scope.add(name + "_ddot", rateStandIns.back().second, Level::Results, point);
        }
    }
    tangle.read(draft.scope, Level::Results);
    tangle.unfoldAll();
    draft.scope.replace(tangle.bindings);

    Bindings rates;
    for (std::size_t i = 0; i < rateStandIns.size(); ++i) {
        const Expression& place = tangle.bindings[firstOfPoints + i].second;
        draft.scope.check(place, Level::Positions, Message("a point"), tangle.values[firstOfPoints + i]);
        const Expression rate = draft.system.rate(place);
        rates.insert(rates.end(), {{rateStandIns[i].first, rate}, {rateStandIns[i].second, draft.system.rate(rate)}});
    }
    draft.scope.replace(rates);
    for (std::size_t i = 0; i < firstOfPoints; ++i)
        if (const Expression meaning = draft.scope.meaningOf(tangle.names[i]);
            draft.scope.levelOf(meaning) == Level::Parameters)
            draft.system.parameters().define(tangle.names[i], meaning);
    for (const TomlValue& point : points)
        draft.sites.push_back(siteOf(draft, point));
}

/// A round range with room on both sides of the value.
Range sliderAround(const Parameter& parameter) {
    if (parameter.unit == "rad" && std::abs(parameter.value) <= std::numbers::pi)
        return {-std::numbers::pi, std::numbers::pi};
    const double size = parameter.value == 0 ? 0.5 : std::abs(parameter.value);
    const int exponent = exponentOf(2 * size);
    const double steps = std::ceil(2 * size / decimal(1, exponent) - 1e-9);
    return {parameter.value > 0 ? decimal(2 * steps, exponent - 2) : decimal(-steps, exponent),
            decimal(steps, exponent)};
}

void settleParameters(Draft& draft, Tangle& defaults) {
    defaults.read(draft.scope, Level::Parameters);
    for (std::size_t i = 0; i < defaults.names.size(); ++i)
        if (!defaults.bindings[i].second.isConstant())
            draft.system.parameters().setDefault(defaults.names[i], defaults.bindings[i].second);
    defaults.unfoldAll();
    draft.defaults = defaults.bindings;
    Substitution number(draft.defaults);

    const std::vector<TomlValue> entries = draft.root.entriesOf("parameters");
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Parameter& parameter = draft.system.parameters()[i];
        parameter.value = draft.defaults[i].second.value();
        entries[i].blame([&] { parameter.check(parameter.value); });
        parameter.slider = sliderAround(parameter);
        const auto limit = [&](const char* key) -> std::optional<double> {
            const std::optional<TomlValue> given = entries[i].isTable() ? entries[i].find(key) : std::nullopt;
            if (!given)
                return {};
            const double value = number(draft.scope.formula(*given, Level::Parameters, Quoted(key))).value();
            given->blame([&] { Parameter{.name = key}.check(value); });
            return value;
        };
        const std::optional<double> low = limit("min");
        const std::optional<double> high = limit("max");
        parameter.slider = {low.value_or(parameter.slider.low), high.value_or(parameter.slider.high)};
        if (!(parameter.slider.high - parameter.slider.low > 1e-3 * Range::smallest))
            entries[i].fail(Message("the min of %1 must be less than its max", {Quoted(parameter.name)}));
    }
}

} // namespace

void readNames(Draft& draft) {
    draft.scope.add("t", draft.system.time(), Level::Time, draft.root);
    Tangle defaults;
    addParameters(draft, defaults);
    addFreedoms(draft);
    addResults(draft);
    addDefinitions(draft);
    settleParameters(draft, defaults);
}

} // namespace clab
