#pragma once

#include "core/scene/picture.h"

#include <array>
#include <functional>

namespace clab {

/// The shape of a wire or a surface at one moment, found from its equations.
class LocusShape {
public:
    using Point = std::array<double, 3>;

    struct Ball {
        Point centre{};
        double radius = 0;
    };

    struct Line {
        std::vector<Point> points;
        bool closed = false;
    };

    struct Mesh {
        std::vector<Point> vertices;
        std::vector<Point> normals;
        std::vector<std::uint32_t> triangles;
        Ball patch;          // the part that is covered
        bool closed = false; // then that is all of it
    };

    /// `slot` gives the picture's values at that moment. All points are in a space with its axes stretched so.
    LocusShape(const Picture::Locus& locus, std::span<const double> parameters, const std::function<double(Slot)>& slot,
               const Point& stretch = {1, 1, 1});

    /// A wire or a curve: whole if it closes near `action`, the ball that holds the motion, and else its part there.
    Line line(const Ball& action);
    /// A surface, likewise.
    Mesh mesh(const Ball& action);
    /// Points that a frame should hold, so that what is closed is seen whole.
    std::vector<Point> outline(const Ball& action);

private:
    struct Level {
        double value = 0;
        Point gradient{};
    };
    using Cut = std::function<Level(const Point&)>;

    Level levelAt(const Point& point, std::size_t which = 0);
    std::optional<Point> ontoSurface(Point point, double scale);
    std::optional<Point> ontoCut(Point point, const Cut& cut, double scale);
    Line trace(const Point& start, const Cut& cut, const Ball& bounds, double scale);
    bool follow(std::vector<Point>& points, double sense, const Cut& cut, const Ball& bounds, double scale);
    std::vector<Point> closedSections(const Ball& action);
    void addNet(Mesh& mesh);

    Picture::Locus::Kind m_kind;
    Evaluator m_evaluator;
    Point m_stretch;
    Point m_body;
    double m_offset;
};

} // namespace clab
