#include "core/scene/locus_shape.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

using Point = LocusShape::Point;

/// In radii of the action: how far a line is followed in the hope that it closes, and how much of an open one is shown.
constexpr double searchReach = 12;
constexpr double shownReach = 1.25;
constexpr std::size_t gridCells = 26;

Point plus(const Point& a, double factor, const Point& b) {
    return {a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]};
}

Point stretched(const Point& a, const Point& stretch) {
    return {a[0] * stretch[0], a[1] * stretch[1], a[2] * stretch[2]};
}

double scalar(const Point& a, const Point& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

double apart(const Point& a, const Point& b) {
    const Point d = plus(a, -1, b);
    return std::sqrt(scalar(d, d));
}

Point unit(const Point& a) {
    return plus({}, 1 / std::sqrt(scalar(a, a)), a);
}

Point perpendicular(const Point& a, const Point& b) {
    return unit({a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]});
}

LocusShape::Ball ballAround(const std::vector<Point>& points) {
    Point low = points.front();
    Point high = low;
    for (const Point& point : points) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    LocusShape::Ball ball{plus(low, 0.5, plus(high, -1, low))};
    for (const Point& point : points)
        ball.radius = std::max(ball.radius, apart(point, ball.centre));
    return ball;
}

} // namespace

LocusShape::LocusShape(const Picture::Locus& locus, std::span<const double> parameters,
                       const std::function<double(Slot)>& slot, const Point& stretch)
    : m_kind(locus.kind), m_evaluator(*locus.tape, parameters), m_stretch(stretch),
      m_body(stretched({slot(locus.body), slot(locus.body + 1), slot(locus.body + 2)}, stretch)),
      m_offset(slot(locus.offset)) {
    const std::span<double> inputs = m_evaluator.variables().last(locus.inputCount);
    for (std::size_t i = 0; i < inputs.size(); ++i)
        inputs[i] = slot(locus.inputs + i);
}

LocusShape::Level LocusShape::levelAt(const Point& point, std::size_t which) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        m_evaluator.variables()[axis] = point[axis] / m_stretch[axis];
    const std::span<const double> out = m_evaluator.evaluate().subspan(4 * which);
    return {out[0], {out[1] / m_stretch[0], out[2] / m_stretch[1], out[3] / m_stretch[2]}};
}

std::optional<Point> LocusShape::ontoSurface(Point point, double scale) {
    for (int step = 0; step < 30; ++step) {
        const Level level = levelAt(point);
        const double slope = std::sqrt(scalar(level.gradient, level.gradient));
        if (std::abs(level.value) <= 1e-5 * scale * slope)
            return slope > 0 ? std::optional(point) : std::nullopt;
        point = plus(point, -std::clamp(level.value / slope, -scale, scale) / slope, level.gradient);
    }
    return {};
}

std::optional<Point> LocusShape::ontoCut(Point point, const Cut& cut, double scale) {
    for (int step = 0; step < 8; ++step) {
        const Level a = levelAt(point);
        const Level b = cut(point);
        const double aa = scalar(a.gradient, a.gradient);
        const double ab = scalar(a.gradient, b.gradient);
        const double bb = scalar(b.gradient, b.gradient);
        const double determinant = aa * bb - ab * ab;
        const Point before = point;
        point = plus(plus(point, (ab * b.value - bb * a.value) / determinant, a.gradient),
                     (ab * a.value - aa * b.value) / determinant, b.gradient);
        if (apart(point, before) <= 1e-6 * scale)
            return point;
    }
    return {};
}

/// Adds points from the last one on, in steps that shorten where the line bends. True if it comes back to the first.
bool LocusShape::follow(std::vector<Point>& points, double sense, const Cut& cut, const Ball& bounds, double scale) {
    constexpr std::size_t mostPoints = 1500;
    constexpr double gentleTurn = 0.998; // a cosine
    const auto tangentAt = [&](const Point& point) {
        return plus({}, sense, perpendicular(levelAt(point).gradient, cut(point).gradient));
    };
    Point tangent = tangentAt(points.back());
    for (double step = scale / 40; points.size() < mostPoints && step > 1e-5 * scale;) {
        const Point here = points.back();
        const std::optional<Point> next = ontoCut(plus(here, step, tangent), cut, scale);
        const Point onward = next ? tangentAt(*next) : Point();
        if (!next || !(scalar(onward, tangent) > (step > 1e-3 * scale ? gentleTurn : -0.9)) ||
            apart(*next, here) > 2 * step) {
            step /= 2;
            continue;
        }
        if (points.size() > 8 &&
            apart(here, points.front()) + apart(*next, points.front()) < 1.02 * apart(here, *next)) {
            points.push_back(points.front());
            return true;
        }
        points.push_back(*next);
        if (apart(*next, bounds.centre) > bounds.radius)
            break;
        tangent = onward;
        step = std::min(1.3 * step, std::max(scale, apart(*next, bounds.centre) - scale) / 12);
    }
    return false;
}

LocusShape::Line LocusShape::trace(const Point& start, const Cut& cut, const Ball& bounds, double scale) {
    Line line;
    const std::optional<Point> first = ontoCut(start, cut, scale);
    if (!first)
        return line;
    line.points = {*first};
    line.closed = follow(line.points, 1, cut, bounds, scale);
    if (!line.closed) {
        std::vector<Point> back{*first};
        follow(back, -1, cut, bounds, scale);
        line.points.insert(line.points.begin(), back.rbegin(), back.rend() - 1);
    }
    return line;
}

LocusShape::Line LocusShape::line(const Ball& action) {
    if (m_kind == Picture::Locus::Kind::Curve) {
        constexpr int pieces = 400;
        Line curve;
        for (int i = 0; i <= pieces; ++i) {
            m_evaluator.variables()[0] = static_cast<double>(i) / pieces;
            if (const std::span<const double> at = m_evaluator.evaluate(); std::isfinite(at[0] + at[1] + at[2]))
                curve.points.push_back(stretched({at[0], at[1], at[2]}, m_stretch));
        }
        return curve;
    }
    const Cut second = [this](const Point& point) { return levelAt(point, 1); };
    Line whole = trace(m_body, second, {action.centre, searchReach * action.radius}, action.radius);
    return whole.closed ? whole : trace(m_body, second, {action.centre, shownReach * action.radius}, action.radius);
}

/// Two cuts at right angles through the surface, if both close.
std::vector<Point> LocusShape::closedSections(const Ball& action) {
    const std::optional<Point> foot = ontoSurface(m_body, action.radius);
    if (!foot)
        return {};
    const Point normal = unit(levelAt(*foot).gradient);
    const Point across = perpendicular(normal, std::abs(normal[1]) < 0.9 ? Point{0, 1, 0} : Point{1, 0, 0});
    std::vector<Point> points;
    for (const Point& side : {across, perpendicular(normal, across)}) {
        const Cut plane = [&](const Point& point) { return Level{scalar(side, plus(point, -1, *foot)), side}; };
        const Line section = trace(*foot, plane, {action.centre, searchReach * action.radius}, action.radius);
        if (!section.closed)
            return {};
        points.insert(points.end(), section.points.begin(), section.points.end());
    }
    return points;
}

std::vector<Point> LocusShape::outline(const Ball& action) {
    if (m_kind != Picture::Locus::Kind::Surface)
        return line(action).points;
    std::vector<Point> points = closedSections(action);
    if (points.empty()) {
        const std::optional<Point> foot = ontoSurface(m_body, action.radius);
        return foot && apart(*foot, action.centre) < 2 * action.radius ? std::vector{*foot} : points;
    }
    const Ball ball = ballAround(points);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const double side : {-1, 1}) {
            Point beside = ball.centre;
            beside[axis] += side * ball.radius;
            points.push_back(ontoSurface(beside, ball.radius).value_or(points.front()));
        }
    }
    return points;
}

LocusShape::Mesh LocusShape::mesh(const Ball& action) {
    Mesh mesh;
    if (const std::vector<Point> sections = closedSections(action); !sections.empty()) {
        mesh.patch = ballAround(sections);
        mesh.patch.radius =
            std::max(1.15 * mesh.patch.radius,
                     std::min(3 * mesh.patch.radius, apart(action.centre, mesh.patch.centre) + action.radius));
        mesh.closed = true;
    } else {
        // A flat surface is shown round its nearest point, and a curved one round the motion on it.
        const std::optional<Point> foot = ontoSurface(action.centre, action.radius);
        const std::optional<Point> underBody = ontoSurface(m_body, action.radius);
        const bool isFlat = foot && underBody &&
                            scalar(unit(levelAt(*foot).gradient), unit(levelAt(*underBody).gradient)) > 1 - 1e-9 &&
                            levelAt(*foot).gradient == levelAt(plus(*foot, action.radius, {0.3, 0.5, 0.7})).gradient;
        mesh.patch = {isFlat ? *foot : action.centre, (isFlat ? 1.15 : 1.35) * action.radius};
    }
    addNet(mesh);
    return mesh;
}

/// Surface nets: a vertex in each cell that the surface crosses, and a quadrilateral round each edge that it crosses.
void LocusShape::addNet(Mesh& mesh) {
    constexpr std::size_t n = gridCells + 1;
    constexpr std::array<std::size_t, 3> strides{1, n, n * n};
    constexpr std::uint32_t none = ~0U;
    constexpr std::uint32_t unknown = none - 1;
    const double cell = 2 * mesh.patch.radius / gridCells;
    const auto corner = [&](std::size_t index, double shift) {
        Point point = mesh.patch.centre;
        for (std::size_t axis = 0; axis < 3; ++axis) // slightly off, so that no plane of symmetry runs through corners
            point[axis] += (static_cast<double>(index / strides[axis] % n) + shift + 0.137) * cell - mesh.patch.radius;
        return point;
    };
    std::vector<double> values(n * n * n);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = levelAt(corner(i, 0)).value;

    std::vector<std::uint32_t> vertices(values.size(), unknown);
    const auto vertexOf = [&](std::size_t index) {
        if (vertices[index] != unknown)
            return vertices[index];
        const std::optional<Point> point = ontoSurface(corner(index, 0.5), cell);
        if (!point || apart(*point, corner(index, 0.5)) > 1.5 * cell) // a pole changes sign too
            return vertices[index] = none;
        mesh.normals.push_back(unit(levelAt(*point).gradient));
        mesh.vertices.push_back(plus(*point, -m_offset, mesh.normals.back()));
        return vertices[index] = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t u = strides[(axis + 1) % 3];
            const std::size_t v = strides[(axis + 2) % 3];
            if (i + strides[axis] >= values.size() || !(values[i] * values[i + strides[axis]] < 0) ||
                i / strides[axis] % n == gridCells || i / u % n == 0 || i / v % n == 0)
                continue;
            const std::array quad{vertexOf(i), vertexOf(i - u), vertexOf(i - u - v), vertexOf(i - v)};
            if (std::find(quad.begin(), quad.end(), none) == quad.end())
                mesh.triangles.insert(mesh.triangles.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
        }
    }
}

} // namespace clab
