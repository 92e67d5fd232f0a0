#pragma once

#include "core/expression/conditions.h"
#include "core/expression/tape.h"
#include "core/mechanics/channel.h"
#include "core/mechanics/probes.h"

#include <array>
#include <map>
#include <memory>
#include <optional>

namespace clab {

/// What a model shows of itself. Its expressions are evaluated beside the channels, into numbered slots.
class Picture {
public:
    enum class Stroke : std::uint8_t {
        Solid,
        Part,     // a component of another arrow
        Inertial, // not a force
        Unit,     // a direction only
    };
    enum class Anchor : std::uint8_t { Tail, Tip, PreviousTip };
    enum class LabelPlace : std::uint8_t {
        End,
        BesideTip, // for an arrow that lies along something, which a label at its end would cover
        Outside,   // for a side of a polygon of arrows
    };

    /// How an arrow or a label is written and which switch shows it. Arrows of one unit share one scale.
    struct Style {
        std::string symbol;
        std::string unit;
        Idea idea = Idea::Neutral;
        std::string layer;
        Stroke stroke = Stroke::Solid;
        Anchor anchor = Anchor::Tail;
        LabelPlace labelPlace = LabelPlace::End;
        bool showsZero = false; // label an arrow even if it is zero throughout
        bool labelled = true;
    };
    struct Arrow {
        Style style;
        Slot at = 0;
        Slot vector = 0;
        std::vector<std::string> sets; // the starting values that dragging its tip sets
    };
    struct Label {
        Style style;
        Slot at = 0;
        Slot value = 0; // shown if the style has a unit
    };
    struct Body {
        std::string name;
        Slot at = 0;
        Slot radius = 0;               // if negative, it counts usual radii, which suit the size of the scene
        std::vector<std::string> sets; // the starting values that dragging it sets
    };

    /// A part of the apparatus, for a model that has no scene of its own. Its values are named "shapeN.at" and so on.
    struct Shape {
        enum class Kind : std::uint8_t { Rod, String, Spring, Block, Disk, Ball, Plane };

        Kind kind = Kind::Rod;
        Vector at;
        Vector to;        // the other end; or the axis or the normal
        Vector size;      // a length or a radius in x; or the three sides
        Expression angle; // about the axis; for a rod, a string or a spring, 1 if it starts at a pivot
    };

    /// A wire or a surface that is drawn from its equations.
    struct Locus {
        enum class Kind : std::uint8_t {
            Surface, // x, y, z and the inputs → G and its gradient
            Wire,    // the same for two surfaces that meet
            Curve,   // a share from 0 to 1 and the inputs → a point
        };

        Kind kind = Kind::Surface;
        std::shared_ptr<const Tape> tape;
        Slot inputs = 0; // the time and the other coordinates that it depends on
        std::size_t inputCount = 0;
        Slot body = 0;   // a point on it, or near it
        Slot offset = 0; // how far behind G = 0 a surface is drawn: the radius of its body
    };
    /// Where the camera first stands, in degrees: round from the front, and up from the horizontal.
    struct Bearing {
        double azimuth = 0;
        double elevation = 0;
    };

    /// One way of looking at the motion, with coordinates of its own.
    struct View {
        std::string name;
        std::string title;
        Bearing bearing;
        double arrowShare = 0.3;       // the longest arrow, against the size of the scene
        bool fixed = false;            // a small inset that keeps its bearing
        std::vector<std::string> axes; // the names along x, y and z, if this is not real space
        std::vector<Body> bodies;
        std::vector<Arrow> arrows;
        std::vector<Label> labels;
        std::vector<Slot> landmarks;
        Slot follow = 0;
        Slot lane = 0;
    };
    struct Layer {
        std::string name;
        std::string label;
        bool shown = true;
    };
    /// A sentence that is shown while its condition is positive. In it, {} stands for the value.
    struct Notice {
        std::string text;
        bool warns = false;
        Slot condition = 0;
        Slot value = 0;
    };

    /// The layer that every model has, and the one that every model with constraints has.
    static constexpr const char* trailLayer = "trail";
    static constexpr const char* virtualLayer = "virtual";

    explicit Picture(Probes& probes) : m_probes(probes), m_layers{{trailLayer, "Trail"}} {}

    /// Starts a view. What is added next belongs to it.
    void view(View description);
    void resumeView(std::size_t index) { m_current = index; }
    void body(const std::string& name, const Vector& at, const Expression& radius, std::vector<std::string> sets = {});
    void arrow(Style style, const Vector& at, const Vector& vector, std::vector<std::string> sets = {});
    void label(Style style, const Vector& at, const Expression& value = 0);
    void shape(const Shape& description);
    void locus(Locus::Kind kind, Tape tape, const std::vector<Expression>& inputs, const Vector& body,
               const Expression& offset = 0);
    /// A part of the apparatus that the camera keeps in frame.
    void landmark(const Vector& at) { m_views[m_current].landmarks.push_back(store(at)); }
    /// How far the camera is carried along.
    void follow(const Vector& shift) { m_views[m_current].follow = store(shift); }
    /// The distance from one run to the next, for runs that should not overlap.
    void lane(const Vector& shift) { m_views[m_current].lane = store(shift); }

    void layer(Layer description) { m_layers.insert(m_layers.end() - 1, std::move(description)); }
    void notice(std::string text, const Expression& condition, const Expression& value = 0);
    void warning(std::string text, const Expression& condition, const Expression& value = 0);

    /// Named values for the scene's apparatus.
    void expose(const std::string& name, const Expression& value) { m_named[name] = store(value); }
    void expose(const std::string& name, const Vector& value) { m_named[name] = store(value); }

    Followers& followers() { return m_probes.followers; }
    Probes& probes() { return m_probes; }
    const Expressions& formulas() const { return m_probes.recorded; }
    const std::vector<View>& views() const { return m_views; }
    const std::vector<Layer>& layers() const { return m_layers; }
    const std::vector<Notice>& notices() const { return m_notices; }
    const std::map<std::string, Slot>& named() const { return m_named; }
    const std::vector<Shape>& shapes() const { return m_shapes; }
    const std::vector<Locus>& loci() const { return m_loci; }

private:
    Slot store(const Expression& value) { return m_probes.record(value); }
    Slot store(const Vector& value) { return m_probes.record(value); }

    Probes& m_probes;
    std::vector<View> m_views;
    std::size_t m_current = 0;
    std::vector<Layer> m_layers;
    std::vector<Notice> m_notices;
    std::map<std::string, Slot> m_named;
    std::vector<Shape> m_shapes;
    std::vector<Locus> m_loci;
};

} // namespace clab
