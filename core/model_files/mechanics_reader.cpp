#include "core/model_files/draft.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// What the file says of one freedom.
struct FreedomEntries {
    TomlValue start;
    std::optional<TomlValue> rate;
    std::optional<TomlValue> force;
    std::optional<TomlValue> drag;
};

std::vector<FreedomEntries> entriesOfFreedoms(const TomlValue& root) {
    std::vector<FreedomEntries> all;
    for (const TomlValue& entry : root.entriesOf("coordinates"))
        all.push_back(entry.isTable() ? FreedomEntries{entry.at("value"), entry.find("rate"), entry.find("force"),
                                                       entry.find("drag")}
                                      : FreedomEntries{entry});
    for (const TomlValue& entry : root.entriesOf("particles")) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto part = [&](const char* key) {
                const std::optional<TomlValue> list = entry.find(key);
                return list ? std::optional(Scope::threeOf(*list)[axis]) : std::nullopt;
            };
            all.push_back({Scope::threeOf(entry.at("position"))[axis], part("velocity"), part("force"), part("drag")});
        }
    }
    return all;
}

/// A starting value may use the others, and t, which is 0.
void readFreedoms(Draft& draft) {
    const std::vector<FreedomEntries> entries = entriesOfFreedoms(draft.root);
    const auto read = [&draft](const std::optional<TomlValue>& value, const Argument& what) {
        return value ? draft.scope.formula(*value, Level::Rates, what) : 0;
    };
    Bindings start;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Coordinate q = draft.freedom(i).symbols;
        start.emplace_back(q.value, read(entries[i].start, Message("a starting value")));
        start.emplace_back(q.rate, read(entries[i].rate, Message("a starting value")));
        draft.system.push(q, read(entries[i].force, Message("a force")));
        draft.system.resist(q, read(entries[i].drag, Message("a force")));
    }
    start.emplace_back(draft.system.time(), 0);
    if (const std::vector<std::size_t> circle = unfold(start); !circle.empty())
        entries[circle[0] / 2].start.fail(
            Message("the start of %1 depends on itself", {Quoted(draft.freedom(circle[0] / 2).name)}));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        draft.system.startAt(draft.freedom(i).symbols, start[2 * i].second, start[2 * i + 1].second);
        if (!std::isfinite(Substitution(draft.defaults)(start[2 * i].second + start[2 * i + 1].second).value()))
            entries[i].start.fail(Message("the start of %1 is not a finite number", {Quoted(draft.freedom(i).name)}));
    }
}

void readBodies(Draft& draft) {
    std::vector<TomlValue> entries = draft.root.entriesOf("particles");
    for (const TomlValue& point : draft.root.entriesOf("points"))
        entries.push_back(point);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Draft::Site& site = draft.sites[i];
        if (const std::optional<TomlValue> radius = entries[i].isTable() ? entries[i].find("radius") : std::nullopt)
            site.radius = abs(draft.scope.formula(*radius, Level::Parameters, Message("a radius")));
        if (!site.mass)
            continue;
        site.mass = draft.scope.formula(entries[i].at("mass"), Level::Parameters, Message("a mass"));
        draft.system.parameters().requirePositive(
            *site.mass, Message("particle %1 has no inertia: its mass must be greater than 0", {Quoted(site.name)}));
        const Vector velocity = draft.system.rate(site.at);
        draft.system.addKinetic(*site.mass / 2 * dot(velocity, velocity));
    }
}

void readEnergies(Draft& draft) {
    const std::optional<TomlValue> energy = draft.root.find("energy");
    if (!energy)
        return;
    energy->allowOnly({"kinetic", "potential"});
    if (const std::optional<TomlValue> kinetic = energy->find("kinetic")) {
        draft.ownKinetic = draft.scope.formula(*kinetic, Level::Rates, Message("the kinetic energy"));
        if (draft.scope.degreeOf(draft.ownKinetic) > 2)
            kinetic->fail(Message("the kinetic energy must be a polynomial of at most second degree in the rates"));
        draft.system.addKinetic(draft.ownKinetic);
    }
    if (const std::optional<TomlValue> potential = energy->find("potential"))
        draft.system.addPotential(draft.scope.formula(*potential, Level::Positions, Message("the potential energy")));
}

void requireLinear(Draft& draft, const Expression& velocity, const TomlValue& origin, const std::string& name) {
    if (draft.scope.degreeOf(velocity) > 1)
        origin.fail(Message("%1 must be linear in the rates, like a*x_dot + b*y_dot + c", {Quoted(name)}));
}

OneSided contactOf(Draft& draft, const TomlValue& entry, const Expression& gap) {
    OneSided contact{.gap = gap,
                     .releaseEvent = entry.key() + ".release",
                     .impactEvent = entry.key() + ".impact",
                     .isRatchet = draft.scope.levelOf(gap) == Level::Rates};
    if (!entry.isTable())
        return contact;
    if (const std::optional<TomlValue> restitution = entry.find("restitution")) {
        contact.restitution = draft.scope.formula(*restitution, Level::Rates, Message("the restitution"));
        if (draft.scope.levelOf(contact.restitution) == Level::Parameters)
            draft.system.parameters().require(
                contact.restitution * (1 - contact.restitution),
                Message("the restitution of %1 must be between 0 and 1", {Quoted(entry.key())}));
    }
    constexpr std::size_t mostSlips = 10;
    for (const TomlValue& slip : entry.elementsOf("slip")) {
        contact.slip.push_back(draft.scope.formula(slip, Level::Rates, Message("a slip")));
        requireLinear(draft, contact.slip.back(), slip, "slip");
        if (draft.scope.degreeOf(contact.slip.back()) == 0 && !contact.slip.back().is(0))
            slip.fail(Message("a slip is a velocity of the contact point, such as \"x_dot - r*phi_dot\""));
        if (contact.slip.size() > mostSlips)
            slip.fail(Message("a contact may have at most %1 slips", {mostSlips}));
    }
    return contact;
}

Draft::Look lookOf(const TomlValue& entry) {
    auto look = Draft::Look::Automatic;
    if (const std::optional<TomlValue> draw = entry.isTable() ? entry.find("draw") : std::nullopt) {
        const Parameter looks{.name = "draw", .options = {"rod", "string", "surface", "wire", "none"}};
        draw->blame([&] { look = static_cast<Draft::Look>(looks.optionIndex(draw->text())); });
    }
    return look;
}

Reaction declare(Draft& draft, const Draft::Rule& rule, const Expression& g) {
    const TomlValue& entry = rule.entry;
    if (rule.comparison.sign != Comparison::Sign::Equal)
        return draft.system.constrain(entry.key(), contactOf(draft, entry, g));
    for (const char* key : {"restitution", "slip"})
        if (entry.isTable() && entry.find(key))
            entry.at(key).fail(Message("%1 belongs to a one-sided constraint, whose rule has >= or <=", {Quoted(key)}));
    return draft.scope.levelOf(g) == Level::Rates ? draft.system.constrainVelocity(entry.key(), g)
                                                  : draft.system.constrain(entry.key(), g);
}

void readConstraints(Draft& draft) {
    Bindings multipliers;
    for (const TomlValue& entry : draft.root.entriesOf("constraints")) {
        if (entry.isTable())
            entry.allowOnly({"rule", "restitution", "slip", "draw"});
        const TomlValue text = entry.isTable() ? entry.at("rule") : entry;
        Draft::Rule rule{entry, draft.scope.comparison(text, Level::Rates, Message("a constraint")), lookOf(entry)};
        const auto& [left, sign, right] = rule.comparison;
        const Expression g = sign == Comparison::Sign::AtMost ? right - left : left - right;
        if (draft.scope.levelOf(g) < Level::Positions)
            text.fail(Message("%1 restricts nothing, because no coordinate appears in it", {Quoted(entry.key())}));
        requireLinear(draft, g, text, entry.key());

        const SymbolSet used({g});
        for (const System::Freedom& freedom : draft.system.freedoms()) {
            const Expression& by =
                draft.scope.levelOf(g) == Level::Rates ? freedom.symbols.rate : freedom.symbols.value;
            rule.row.push_back(used.contains(by) ? derivative(g, by) : 0);
        }
        for (std::size_t i = 0; i < draft.sites.size(); ++i)
            if (const Vector part = draft.partOf(rule, draft.sites[i]);
                draft.sites[i].isFree && !(part.x.is(0) && part.y.is(0) && part.z.is(0)))
                rule.sites.push_back(i);
        multipliers.emplace_back(draft.scope.meaningOf(entry.key() + ".lambda"), declare(draft, rule, g).multiplier);
        draft.rules.push_back(std::move(rule));
    }
    draft.scope.replace(multipliers);
}

} // namespace

void readMechanics(Draft& draft) {
    readFreedoms(draft);
    readBodies(draft);
    readEnergies(draft);
    readConstraints(draft);
    if (const std::optional<TomlValue> start = draft.root.find("start")) {
        const Parameter ways{.name = "start", .options = {"exact", "nearest"}};
        start->blame([&] {
            if (ways.optionIndex(start->text()) == 1)
                draft.system.fitStart();
        });
    }
}

} // namespace clab
