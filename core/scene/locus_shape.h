#pragma once

#include "core/scene/view.h"

namespace clab {

/// The shape of a wire or a surface at one moment, found from its equations.
class LocusShape {
public:
    struct Line {
        std::vector<Vec3> points;
        bool closed = false;
    };

    struct Mesh : TriangleMesh {
        Sphere patch;        // the part that is covered
        bool closed = false; // then that is all of it
    };

    /// `values` are the recorded probes at that moment. All points are in a space with its axes stretched so.
    LocusShape(const Locus& locus, std::span<const double> parameters, std::span<const double> values,
               const Vec3& stretch = {1, 1, 1});

    /// A wire or a curve: whole if it closes near `action`, the ball that holds the motion, and else its part there.
    Line line(const Sphere& action);
    /// A surface, likewise.
    Mesh mesh(const Sphere& action);
    /// Points that a frame should hold, so that what is closed is seen whole.
    std::vector<Vec3> outline(const Sphere& action);

private:
    struct Level {
        double value = 0;
        Vec3 gradient{};
    };
    using Cut = std::function<Level(const Vec3&)>;

    Level levelAt(const Vec3& point, std::size_t which = 0);
    std::optional<Vec3> ontoSurface(Vec3 point, double scale);
    std::optional<Vec3> ontoCut(Vec3 point, const Cut& cut, double scale);
    Line trace(const Vec3& start, const Cut& cut, const Sphere& bounds, double scale);
    bool follow(std::vector<Vec3>& points, double sense, const Cut& cut, const Sphere& bounds, double scale);
    std::vector<Vec3> closedSections(const Sphere& action);
    void addNet(Mesh& mesh);

    Locus::Kind m_kind;
    Evaluator m_evaluator;
    Vec3 m_stretch;
    Vec3 m_body;
    double m_offset;
};

} // namespace clab
