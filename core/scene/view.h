#pragma once

#include "core/scene/camera.h"
#include "core/scene/formulas.h"
#include "core/scene/primitive.h"

#include <functional>
#include <map>

namespace clab {

enum class Stroke : std::uint8_t {
    Solid,
    Part,     // a component of another arrow
    Inertial, // not a force
    Unit,     // a direction only
};

/// What lies at an arrow's place.
enum class Anchor : std::uint8_t { Tail, Tip, PreviousTip };

/// Where the label of an arrow stands while there is room.
enum class LabelPlace : std::uint8_t {
    End,
    BesideTip,    // for an arrow that lies along something, which a label at its end would cover
    BesideMiddle, // for a side of a polygon of arrows
};

/// How an arrow or a label is written and which layer shows it. Arrows of one unit share one scale.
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
    bool showsValue = true;
    bool isGiven = false; // an arrow that is not stays hidden while the class predicts
};

/// For an arrow that belongs to the question, such as a weight, an applied force or a starting velocity.
inline Style given(Style style) {
    style.isGiven = true;
    return style;
}

/// A wire or a surface that is drawn from its equations.
struct Locus {
    enum class Kind : std::uint8_t {
        Surface, // x, y, z and the inputs → G and its gradient
        Wire,    // the same for two surfaces that meet
        Curve,   // a share from 0 to 1 and the inputs → a point
    };
    Kind kind = Kind::Surface;
    std::shared_ptr<const Tape> tape;
    Block inputs;    // the time and the other coordinates that it depends on
    Slot body = 0;   // a point on it, or near it
    Slot offset = 0; // how far behind G = 0 a surface is drawn: the radius of its body
};

/// One way of looking at the motion, with coordinates of its own. Its slots are those of recorded probes.
struct View {
    /// For all views but the first, which takes the room that is left.
    enum class Placement : std::uint8_t {
        Beside,
        BesideOrBelow, // below, unless the picture is wide
        Diagram,       // beside, with a camera that cannot be turned: for free-body diagrams
        Inset,         // likewise, but small and in the right margin
    };

    /// An axis of a space that is not the real one.
    struct Axis {
        std::string symbol; // empty if there is none
        std::string channel;
    };

    struct Body {
        enum class Form : std::uint8_t {
            Point,      // a ball that is drawn larger where it would be too small to see
            UsualPoint, // the same, whose radius counts usual radii
            Ball,       // the same, but of a true size, so that the camera would rather follow it
            Solid,      // of a true size, and drawn by the model
            Bulk,       // the sphere round a part of the apparatus that moves
        };
        bool isBall() const { return form != Form::Solid && form != Form::Bulk; }

        Form form = Form::Point;
        Slot at = 0;
        Slot radius = 0;
        std::vector<std::string> sets; // the starting values that dragging it sets
        bool isShifted = false;        // whether those are how far it is moved along x, y and z
        std::vector<Slot> corners;     // of one that is far from round
        std::string diagram;           // the layer of its free-body diagram
        Paint paint{Material::Body};   // of a ball
    };

    /// Something of a model file, which is marked while it is being edited.
    struct Thing {
        std::string name;
        std::vector<Slot> points; // a line through them, or a spot on one
        Slot radius = 0;
    };

    struct Arrow {
        Style style;
        Slot at = 0;
        Slot vector = 0;
        std::vector<std::string> sets; // those that dragging its tip sets
        Slot amount = 0;               // whose sign its label takes
    };

    struct Label {
        Style style;
        Slot at = 0;
        Slot value = 0; // shown if the style has a unit
    };

    struct Trail {
        Slot at = 0;
        std::optional<Paint> paint;
        double thickness = 0;
        Formulas::Number fade, faintest;
        bool atEvents = false;
    };

    /// A rod, a string or an axis, as labels see it.
    struct Bar {
        Slot from = 0, to = 0;
    };

    /// A piece of apparatus; see Canvas.
    struct Part {
        std::function<Primitive(const Formulas::Values&)> make;
        std::string layer;
        bool ofEachRun = false;
    };

    /// Of the frame that a view is seen from. Its parts and loci are the room's, and all else is in that frame.
    struct Pose {
        Slot origin = 0;
        Slot w = 0, axis = 0; // of its turn
    };

    /// The view that the user's observer has, and the layer without which it stands alone.
    static constexpr const char* observerName = "observer";
    static constexpr const char* roomLayer = "room_view";

    /// Then its layer is this, followed by the name of its body.
    static constexpr std::string_view freeBodyLayer = "free-body:";
    bool isFreeBody() const { return layer.starts_with(freeBodyLayer); }
    bool isFixed() const { return placement == Placement::Diagram || placement == Placement::Inset; }

    std::string name; // public and stable: experiments name their cameras by it
    std::string title;
    Bearing bearing;
    double arrowShare = 0.3; // the longest arrow, against the size of the scene
    Placement placement = Placement::Beside;
    double share = 0.4; // of the picture's width
    double aspect = 1;  // an inset's height, against its width
    /// Of its height, for the largest solid: the camera follows one that would be smaller, wherever it goes.
    double leastShare = 0;
    bool isFlat = false; // seen without perspective
    std::string layer;
    std::vector<Axis> axes; // along x, y and z; none in real space

    std::vector<Body> bodies;
    std::vector<Body> solids; // other things that move, which labels keep off
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    std::vector<Trail> trails;
    std::vector<Locus> loci;
    std::vector<Part> parts;
    std::vector<Bar> bars;
    std::vector<Thing> things;
    std::vector<Slot> landmarks;
    std::optional<Pose> pose;
    Slot follow = 0;
    Slot lane = 0;
    std::map<std::string, double> shortened; // by unit: its longest arrow, against what arrowShare allows
};

} // namespace clab
