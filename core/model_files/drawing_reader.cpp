#include "core/expression/names.h"
#include "core/model_files/locus_tape.h"
#include "core/support/text.h"

namespace clab {
namespace {

using Kind = Picture::Shape::Kind;

constexpr std::size_t mostOfAKind = 200;

class DrawingReader {
public:
    DrawingReader(Draft& draft, TomlValue table) : m_draft(draft), m_table(std::move(table)) {}

    void read() {
        m_table.allowOnly({"rods", "strings", "springs", "blocks", "disks", "balls", "planes", "curves", "arrows"});
        for (const auto& [key, kind] :
             {std::pair("rods", Kind::Rod), {"strings", Kind::String}, {"springs", Kind::Spring}})
            for (const TomlValue& pair : listed(key))
                readLink(pair, kind);
        for (const auto& [key, kind] :
             {std::pair("blocks", Kind::Block), {"disks", Kind::Disk}, {"balls", Kind::Ball}, {"planes", Kind::Plane}})
            for (const TomlValue& solid : listed(key))
                readSolid(solid, kind);
        for (const TomlValue& curve : listed("curves"))
            readCurve(curve);
        for (const TomlValue& arrow : listed("arrows"))
            readArrow(arrow);
    }

private:
    std::vector<TomlValue> listed(const char* key) const {
        std::vector<TomlValue> all = m_table.elementsOf(key);
        if (all.size() > mostOfAKind)
            all[mostOfAKind].fail(say("%1 may have at most %2 entries", {inQuotes(key), std::to_string(mostOfAKind)}));
        return all;
    }

    Expression number(const TomlValue& value) { return m_draft.scope.formula(value, Level::Results, {}); }
    Vector vector(const TomlValue& list) { return m_draft.scope.vector(list, Level::Results, {}); }

    Vector place(const TomlValue& value) {
        if (value.isArray())
            return vector(value);
        const int site = indexOfName(m_draft.sites, value.text());
        if (site < 0)
            value.fail(unknownName("particle or point", value.text(), namesOf(m_draft.sites)));
        return m_draft.sites[site].at;
    }

    void readLink(const TomlValue& pair, Kind kind) {
        const std::vector<TomlValue> ends = pair.elements();
        if (ends.size() != 2)
            pair.fail(say("%1 is a list of pairs of ends, such as [[\"bob\", [0, 0, 0]]]", {inQuotes(pair.key())}));
        const auto isFixed = [&](const Vector& end) {
            return m_draft.scope.levelOf(end.x + end.y + end.z) == Level::Parameters;
        };
        Vector from = place(ends[0]);
        Vector to = place(ends[1]);
        if (isFixed(to))
            std::swap(from, to);
        m_draft.show.picture.shape({kind, from, to, {}, isFixed(from) && !isFixed(to) ? 1 : 0});
        m_draft.show.picture.landmark(from);
        m_draft.show.picture.landmark(to);
    }

    void readSolid(const TomlValue& table, Kind kind) {
        const char* const sizeKey = kind == Kind::Block ? "size" : "radius";
        const char* const axisKey = kind == Kind::Plane ? "normal" : "axis";
        table.allowOnly({"at", sizeKey, axisKey, "angle"});
        const std::optional<TomlValue> axis = table.find(axisKey);
        const std::optional<TomlValue> angle = table.find("angle");
        const bool rolls = kind == Kind::Disk || kind == Kind::Ball;
        const Picture::Shape shape{
            kind, place(table.at("at")), axis ? vector(*axis) : Vector{0, rolls ? 1 : 0, rolls ? 0 : 1},
            kind == Kind::Block ? vector(table.at("size")) : Vector{number(table.at("radius")), 0, 0},
            angle ? number(*angle) : 0};
        m_draft.show.picture.shape(shape);
        const Vector reach = kind == Kind::Block ? 0.5 * shape.size : shape.size.x * Vector{0.8, 0, 1};
        for (const double side : {-1, 1})
            if (kind != Kind::Plane)
                m_draft.show.picture.landmark(shape.at + side * reach);
    }

    void readCurve(const TomlValue& table) {
        table.allowOnly({"position", "along", "from", "to"});
        const auto limit = [&](const char* key) {
            return m_draft.scope.formula(table.at(key), Level::Positions, say("a curve"));
        };
        const Expression share = Expression::symbol("share");
        const Expression along = limit("from") + share * (limit("to") - limit("from"));
        const TomlValue name = table.at("along");
        if (name.text().empty() || nameLength(name.text()) != name.text().size())
            name.fail(say("'along' is a new name for the curve's own variable, such as \"u\""));
        const Expression variable = Expression::symbol(name.text());
        m_draft.scope.add(name.text(), variable, Level::Time, name);
        const Vector at = m_draft.scope.vector(table.at("position"), Level::Positions, say("a curve"));
        m_draft.scope.forget(name.text());
        Substitution fromShare({{variable, along}});
        addLocus(m_draft, Picture::Locus::Kind::Curve, {share}, {fromShare(at.x), fromShare(at.y), fromShare(at.z)},
                 {});
    }

    void readArrow(const TomlValue& table) {
        table.allowOnly({"at", "vector", "symbol", "unit"});
        const std::string unit = table.find("unit") ? Scope::textOf(table, "unit") : "N";
        if (indexOfName(m_draft.show.picture.layers(), "arrows") < 0)
            m_draft.show.picture.layer({"arrows", say("The file's own arrows")});
        const Idea idea = unit == "N" ? Idea::Reaction : unit == "m/s" ? Idea::Velocity : Idea::Spin;
        m_draft.show.picture.arrow({Scope::textOf(table, "symbol"), unit, idea, "arrows"}, place(table.at("at")),
                                   vector(table.at("vector")));
    }

    Draft& m_draft;
    TomlValue m_table;
};

} // namespace

void readDrawing(Draft& draft) {
    if (const std::optional<TomlValue> table = draft.root.find("draw"))
        DrawingReader(draft, *table).read();
}

} // namespace clab
