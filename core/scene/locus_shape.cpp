#include "core/scene/locus_shape.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// In radii of the action: how far a line is followed in the hope that it closes, and how much of an open one is shown.
constexpr double searchReach = 12;
constexpr double shownReach = 1.25;
constexpr std::size_t gridCells = 26;

Vec3 stretched(const Vec3& a, const Vec3& stretch) {
    return {a[0] * stretch[0], a[1] * stretch[1], a[2] * stretch[2]};
}

/// Not a number for zero.
Vec3 unit(const Vec3& a) {
    return a * (1 / a.length());
}

Sphere ballAround(const std::vector<Vec3>& points) {
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    Sphere ball{(low + high) * 0.5};
    for (const Vec3& point : points)
        ball.radius = std::max(ball.radius, (point - ball.centre).length());
    return ball;
}

} // namespace

LocusShape::LocusShape(const Locus& locus, std::span<const double> parameters, std::span<const double> values,
                       const Vec3& stretch)
    : m_kind(locus.kind), m_evaluator(*locus.tape, parameters),
      m_stretch(stretch), m_body{values[locus.body], values[locus.body + 1], values[locus.body + 2]},
      m_offset(values[locus.offset]) {
    std::ranges::copy(locus.inputs.of(values), m_evaluator.variables().last(locus.inputs.size).begin());
}

LocusShape::Level LocusShape::levelAt(const Vec3& point, std::size_t which) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        m_evaluator.variables()[axis] = point[axis] / m_stretch[axis];
    const std::span<const double> out = m_evaluator.evaluate().subspan(4 * which);
    return {out[0], {out[1] / m_stretch[0], out[2] / m_stretch[1], out[3] / m_stretch[2]}};
}

std::optional<Vec3> LocusShape::ontoSurface(Vec3 point, double scale) {
    for (int step = 0; step < 30; ++step) {
        const Level level = levelAt(point);
        const double slope = level.gradient.length();
        if (std::abs(level.value) <= 1e-5 * scale * slope)
            return slope > 0 ? std::optional(point) : std::nullopt;
        point = point + level.gradient * (-std::clamp(level.value / slope, -scale, scale) / slope);
    }
    return {};
}

std::optional<Vec3> LocusShape::ontoCut(Vec3 point, const Cut& cut, double scale) {
    for (int step = 0; step < 8; ++step) {
        const Level a = levelAt(point);
        const Level b = cut(point);
        const double aa = a.gradient.dot(a.gradient);
        const double ab = a.gradient.dot(b.gradient);
        const double bb = b.gradient.dot(b.gradient);
        const double determinant = aa * bb - ab * ab;
        const Vec3 before = point;
        point = point + a.gradient * ((ab * b.value - bb * a.value) / determinant) +
                b.gradient * ((ab * a.value - aa * b.value) / determinant);
        if ((point - before).length() <= 1e-6 * scale)
            return point;
    }
    return {};
}

/// Adds points from the last one on, in steps that shorten where the line bends. True if it comes back to the first.
bool LocusShape::follow(std::vector<Vec3>& points, double sense, const Cut& cut, const Sphere& bounds, double scale) {
    constexpr std::size_t mostPoints = 1500;
    constexpr double gentleTurn = 0.998; // a cosine
    const auto tangentAt = [&](const Vec3& point) {
        return unit(levelAt(point).gradient.cross(cut(point).gradient)) * sense;
    };
    Vec3 tangent = tangentAt(points.back());
    for (double step = scale / 40; points.size() < mostPoints && step > 1e-5 * scale;) {
        const Vec3 here = points.back();
        const std::optional<Vec3> next = ontoCut(here + tangent * step, cut, scale);
        const Vec3 onward = next ? tangentAt(*next) : Vec3();
        if (!next || !(onward.dot(tangent) > (step > 1e-3 * scale ? gentleTurn : -0.9)) ||
            (*next - here).length() > 2 * step) {
            step /= 2;
            continue;
        }
        if (points.size() > 8 &&
            (here - points.front()).length() + (*next - points.front()).length() < 1.02 * (here - *next).length()) {
            points.push_back(points.front());
            return true;
        }
        points.push_back(*next);
        if ((*next - bounds.centre).length() > bounds.radius)
            break;
        tangent = onward;
        step = std::min(1.3 * step, std::max(scale, (*next - bounds.centre).length() - scale) / 12);
    }
    return false;
}

LocusShape::Line LocusShape::trace(const Vec3& start, const Cut& cut, const Sphere& bounds, double scale) {
    Line line;
    const std::optional<Vec3> first = ontoCut(start, cut, scale);
    if (!first)
        return line;
    line.points = {*first};
    line.closed = follow(line.points, 1, cut, bounds, scale);
    if (!line.closed) {
        std::vector<Vec3> back{*first};
        follow(back, -1, cut, bounds, scale);
        line.points.insert(line.points.begin(), back.rbegin(), back.rend() - 1);
    }
    return line;
}

LocusShape::Line LocusShape::line(const Sphere& action) {
    if (m_kind == Locus::Kind::Curve) {
        constexpr int pieces = 400;
        Line curve;
        for (int i = 0; i <= pieces; ++i) {
            m_evaluator.variables()[0] = static_cast<double>(i) / pieces;
            if (const std::span<const double> at = m_evaluator.evaluate(); std::isfinite(at[0] + at[1] + at[2]))
                curve.points.push_back(stretched({at[0], at[1], at[2]}, m_stretch));
        }
        return curve;
    }
    const Cut second = [this](const Vec3& point) { return levelAt(point, 1); };
    Line whole = trace(m_body, second, {action.centre, searchReach * action.radius}, action.radius);
    return whole.closed ? whole : trace(m_body, second, {action.centre, shownReach * action.radius}, action.radius);
}

/// Two cuts at right angles through the surface, if both close.
std::vector<Vec3> LocusShape::closedSections(const Sphere& action) {
    const std::optional<Vec3> foot = ontoSurface(m_body, action.radius);
    if (!foot)
        return {};
    const Vec3 normal = unit(levelAt(*foot).gradient);
    const Vec3 across = unit(normal.cross(std::abs(normal[1]) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0}));
    std::vector<Vec3> points;
    for (const Vec3& side : {across, unit(normal.cross(across))}) {
        const Cut plane = [&](const Vec3& point) { return Level{side.dot(point - *foot), side}; };
        const Line section = trace(*foot, plane, {action.centre, searchReach * action.radius}, action.radius);
        if (!section.closed)
            return {};
        points.insert(points.end(), section.points.begin(), section.points.end());
    }
    return points;
}

std::vector<Vec3> LocusShape::outline(const Sphere& action) {
    if (m_kind != Locus::Kind::Surface)
        return line(action).points;
    std::vector<Vec3> points = closedSections(action);
    if (points.empty()) {
        const std::optional<Vec3> foot = ontoSurface(m_body, action.radius);
        return foot && (*foot - action.centre).length() < 2 * action.radius ? std::vector{*foot} : points;
    }
    const Sphere ball = ballAround(points);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const double side : {-1, 1}) {
            Vec3 beside = ball.centre;
            beside[axis] += side * ball.radius;
            points.push_back(ontoSurface(beside, ball.radius).value_or(points.front()));
        }
    }
    return points;
}

LocusShape::Mesh LocusShape::mesh(const Sphere& action) {
    Mesh mesh;
    if (const std::vector<Vec3> sections = closedSections(action); !sections.empty()) {
        mesh.patch = ballAround(sections);
        mesh.patch.radius =
            std::max(1.15 * mesh.patch.radius,
                     std::min(3 * mesh.patch.radius, (action.centre - mesh.patch.centre).length() + action.radius));
        mesh.closed = true;
    } else {
        // A flat surface is shown round its nearest point, and a curved one round the motion on it.
        const std::optional<Vec3> foot = ontoSurface(action.centre, action.radius);
        const std::optional<Vec3> underBody = ontoSurface(m_body, action.radius);
        const bool isFlat = foot && underBody &&
                            unit(levelAt(*foot).gradient).dot(unit(levelAt(*underBody).gradient)) > 1 - 1e-9 &&
                            levelAt(*foot).gradient == levelAt(*foot + Vec3{0.3, 0.5, 0.7} * action.radius).gradient;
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
        Vec3 point = mesh.patch.centre;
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
        const std::optional<Vec3> point = ontoSurface(corner(index, 0.5), cell);
        if (!point || (*point - corner(index, 0.5)).length() > 1.5 * cell) // a pole changes sign too
            return vertices[index] = none;
        mesh.normals.push_back(unit(levelAt(*point).gradient));
        mesh.vertices.push_back(*point + mesh.normals.back() * -m_offset);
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
