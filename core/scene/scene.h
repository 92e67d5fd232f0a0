#pragma once

#include "core/scene/camera.h"
#include "core/scene/primitive.h"
#include "core/scene/view.h"

namespace clab {

/// What is drawn flat, in this order, so that nothing hides it.
struct Overlay {
    struct Patch {
        Rect box;
        Paint paint;
        double rounding = 0;
    };

    struct Line {
        Segment line;
        Paint paint;
        double width = 1;
    };

    struct Arrow {
        Segment line;
        Paint paint;
        double width = 1;
        Stroke stroke = Stroke::Solid;
    };

    /// A symbol in the paint, followed by a text in ink; or a text alone in the paint.
    struct Label {
        enum class Face : std::uint8_t { Regular, Bold, Italic };

        std::string symbol; // an underscore starts a subscript
        std::string text;
        Rect box;
        Paint paint;
        double size = 14;
        Face face = Face::Regular; // of what is in the paint
        bool isBacked = false;
        std::optional<std::size_t> arrow; // that it belongs to
        std::optional<Segment> leader;    // ties it to what it names

        /// Before the first part, and between the two, in sizes.
        static constexpr double padding = 0.25, spacing = 0.3;
    };

    std::vector<Patch> patches;
    std::vector<Line> lines;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
};

/// Everything that is seen at one time in a picture of one size. Renderers only draw it.
struct Scene {
    /// What can be picked, or dragged to a new start: a body, or the tip of an arrow.
    struct Handle {
        Circle place;
        Slot at = 0;
        Slot vector = 0; // 0 for a body
        double scale = 0;
        std::vector<std::string> sets;
        bool isShifted = false; // see View::Body
        std::vector<Vec2> corners;
        std::string diagram;
        Vec2 grip; // where it was taken hold of, against its place
    };

    /// One view. Its flat parts count from its own corner.
    struct Pane {
        std::size_t view = 0;
        Rect box;
        Camera camera;
        std::vector<Primitive> primitives;
        Overlay overlay;
        std::vector<Circle> bodies;
        std::vector<double> sizes; // of those that are more than a corner, at their longest
        std::vector<Handle> handles;
    };

    std::vector<Pane> panes;
    Overlay overlay; // between and beside the panes
};

/// What a scene is made for.
struct Format {
    Vec2 size{1, 1};
    double zoom = 1;         // of texts
    bool isBare = false;     // without any text
    bool predicting = false; // then nothing gives the result away
    bool isCropped = false;  // then nothing stands in a corner just to fill it
    bool isStill = false;    // then labels take the best places for one moment, and need not stay there

    double px(double usual) const { return std::round(usual * zoom); }
    bool operator==(const Format&) const = default;
};

} // namespace clab
