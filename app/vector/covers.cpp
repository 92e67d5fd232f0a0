#include "app/vector/covers.h"

#include "app/scene/conversions.h"
#include "app/scene/mesh.h"

#include <map>
#include <numbers>

namespace clab {
namespace {

using Triangle = std::array<Vec3, 3>;
using Form = Primitive::Solid::Form;

/// Unless it reaches behind the camera.
void addFacet(Cover& cover, const Primitive& p, const Triangle& local, const Vec3& normal, int face,
              const Easel& easel) {
    Facet facet{.normal = normal, .face = face};
    std::ranges::transform(local, facet.corners.begin(),
                           [&](const Vec3& corner) { return easel.spotOf(placed(p, corner)); });
    if (std::ranges::all_of(facet.corners, [](const Spot& spot) { return spot.nearness > 0; }))
        cover.facets.push_back(facet);
}

/// Calls `visit` with the corners of each triangle, its own normal, that in space, and whether it faces the camera.
template <typename Visit>
void forEachTriangle(const Primitive& p, const TriangleMesh& mesh, const Easel& easel, const Visit& visit) {
    for (std::size_t i = 0; i + 2 < mesh.triangles.size(); i += 3) {
        Triangle corners;
        Vec3 own;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners.at(corner) = mesh.vertices[mesh.triangles[i + corner]];
            own = own + mesh.normals[mesh.triangles[i + corner]];
        }
        const Vec3 normal = p.rotation * Vec3{own.x / p.scale.x, own.y / p.scale.y, own.z / p.scale.z};
        visit(corners, own.unit(), easel.seen(normal), normal.dot(easel.camera.position() - placed(p, corners[0])) > 0);
    }
}

/// As solid.frag.
QColor lit(const QColor& color, const Vec3& normal, double relief) {
    const double light = std::lerp(1.0, 0.77 + 0.29 * normal.dot({-0.36, 0.6, 0.71}), relief);
    const double shine = 0.25 * relief * std::pow(std::max(normal.dot({-0.28, 0.46, 0.84}), 0.0), 32);
    const auto part = [&](float full) { return static_cast<float>(std::min(full * light + shine, 1.0)); };
    return QColor::fromRgbF(part(color.redF()), part(color.greenF()), part(color.blueF()), color.alphaF());
}

/// In rings round the spot that faces the light.
QBrush ballBrush(const Primitive& p, const QColor& color, double relief, const Easel& easel) {
    const Circle ball = easel.camera.project(Sphere{p.position, std::abs(p.scale.x)});
    const Vec2 towardsLight{-0.52, 0.854};
    QRadialGradient rings(toQt(ball.centre + Vec2{towardsLight.x, -towardsLight.y} * (0.54 * ball.radius)),
                          1.54 * ball.radius);
    for (const double stop : {0.0, 0.05, 0.1, 0.16, 0.24, 0.4, 0.6, 0.8, 0.92, 1.0}) {
        const double offset = 0.54 - 1.54 * stop;
        const double height = std::sqrt(std::max(1 - offset * offset, 0.0));
        rings.setColorAt(stop, lit(color, {towardsLight.x * offset, towardsLight.y * offset, height}, relief));
    }
    return rings;
}

/// In stripes along the axis.
QBrush barrelBrush(const Primitive& p, const QColor& color, double relief, bool isInner, const Easel& easel) {
    const Vec3 axis = easel.seen(p.rotation * Vec3{0, 0, 1});
    const Vec3 across = axis.cross({0, 0, 1}).unit();
    const Circle middle = easel.camera.project(Sphere{placed(p, {0, 0, 0.5}), std::abs(p.scale.x)});
    const Vec2 side = Vec2{across.x, -across.y} * middle.radius;
    if (!(side.length() > 0))
        return lit(color, {0, 0, 1}, relief);
    QLinearGradient stripes(toQt(middle.centre - side), toQt(middle.centre + side));
    for (int i = 0; i <= 8; ++i) {
        const double angle = std::numbers::pi * i / 8;
        const Vec3 normal = across * (std::cos(angle) * (isInner ? 1 : -1)) + across.cross(axis) * std::sin(angle);
        stripes.setColorAt((1 - std::cos(angle)) / 2, lit(color, normal, relief));
    }
    return stripes;
}

// A face's number is twice its side, and one more where it has the second paint.
enum Side : std::uint8_t { Inner, Outer, FirstFlat };

/// From a triangle's normal and its place, in the solid's own axes.
int sideOf(Form form, const Vec3& own, const Vec3& middle) {
    for (int axis = form == Form::Box || form == Form::Wedge ? 0 : 2; axis < 3 && form != Form::Ball; ++axis)
        if (std::abs(own[axis]) > 0.999)
            return FirstFlat + axis;
    if (form == Form::Wedge)
        return FirstFlat + 3;
    return own.x * middle.x + own.y * middle.y < 0 ? Inner : Outer;
}

Cover solidCover(const Primitive& p, const Primitive::Solid& solid, const Easel& easel) {
    const std::array colors{colorOf(p.paint, easel.palette), colorOf(solid.markPaint, easel.palette)};
    Cover cover{.isOpaque = colors[0].alpha() == 255};
    const auto add = [&](const Triangle& corners, const Vec3& own, const Vec3& normal, bool isFront) {
        const Vec3 middle = corners[0] + corners[1] + corners[2];
        const bool isMarked = solid.marks != Primitive::Marks::None &&
                              middle.x * middle.y * (solid.marks == Primitive::Marks::Eighths ? middle.z : 1) < 0;
        if (isFront)
            addFacet(cover, p, corners, normal, 2 * sideOf(solid.form, own, middle) + (isMarked ? 1 : 0), easel);
    };
    forEachTriangle(p, Mesh(solid, Mesh::Detail::Print).triangles(), easel, add);
    cover.paint = [&p, &solid, &easel, colors](const std::vector<Facet>& facets) {
        std::map<int, Vec3> normals; // by face
        for (const Facet& facet : facets)
            normals[facet.face] = facet.normal;
        for (const auto& [face, normal] : normals) {
            QColor color = colors.at(face % 2);
            color.setAlpha(colors[0].alpha());
            const QBrush brush = face / 2 >= FirstFlat ? lit(color, normal, solid.relief)
                                 : solid.form == Form::Ball
                                     ? ballBrush(p, color, solid.relief, easel)
                                     : barrelBrush(p, color, solid.relief, face / 2 == Inner, easel);
            // The rim keeps a pale body visible on paper, and hides the seams between faces.
            easel.fill(outlineOf(facets, face), brush,
                       QPen(color.darker(150), 0.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
    };
    return cover;
}

/// It fades in steps, as disks that lie on each other.
Cover sheetCover(const Primitive& p, const Primitive::Sheet& sheet, const Easel& easel) {
    constexpr int sides = 64;
    const int steps = sheet.solidShare < 1 ? 6 : 1;
    Cover cover;
    for (int step = 0; step < steps; ++step) {
        const auto rim = [radius = std::lerp(sheet.solidShare, 1.0, (step + 0.5) / steps)](int i) {
            const double angle = 2 * std::numbers::pi * (i % sides) / sides;
            return Vec3{std::cos(angle), std::sin(angle), 0} * radius;
        };
        for (int i = 0; i < sides; ++i)
            addFacet(cover, p, {Vec3(), rim(i), rim(i + 1)}, {}, step, easel);
    }
    QColor color = colorOf(p.paint, easel.palette);
    color.setAlphaF(1 - std::pow(1 - color.alphaF(), 1.0F / static_cast<float>(steps)));
    cover.paint = [&easel, color, steps](const std::vector<Facet>& facets) {
        for (int step = 0; step < steps; ++step)
            easel.fill(outlineOf(facets, step), color);
    };
    return cover;
}

/// The corners of the part of a triangle that lies within a sphere (Sutherland and Hodgman).
std::vector<Vec3> partWithin(const Triangle& corners, const Sphere& sphere) {
    std::vector<Vec3> part;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& from = corners.at(i);
        const Vec3& to = corners.at((i + 1) % 3);
        const double before = (from - sphere.centre).length() - sphere.radius;
        const double after = (to - sphere.centre).length() - sphere.radius;
        if (before <= 0)
            part.push_back(from);
        if ((before <= 0) != (after <= 0))
            part.push_back(from + (to - from) * (before / (before - after)));
    }
    return part;
}

/// Its far side and its near side, as a body may lie between them.
std::vector<Cover> surfaceCovers(const Primitive& p, const Primitive::Surface& surface, const Easel& easel) {
    std::vector<Cover> covers(2);
    const auto add = [&](const Triangle& corners, const Vec3& /*own*/, const Vec3& normal, bool isFront) {
        const std::vector<Vec3> part =
            surface.patch
                ? partWithin(corners, {surface.patch->centre, surface.patch->radius * (fadesFrom + fadesUntil) / 2})
                : std::vector(corners.begin(), corners.end());
        for (std::size_t i = 2; i < part.size(); ++i)
            addFacet(covers[isFront ? 1 : 0], p, {part[0], part[i - 1], part[i]}, normal, 0, easel);
    };
    forEachTriangle(p, *surface.mesh, easel, add);
    // Glass is denser where it is seen at a slant: as glass.frag, in steps that lie on each other.
    const auto paint = [&p, &easel, steps = surface.spacing > 0 ? 1 : 10](std::vector<Facet> facets) {
        for (int step = 0; step < steps; ++step) {
            std::erase_if(facets, [&](const Facet& facet) {
                return std::pow(1 - std::abs(facet.normal.z), 2) * steps < step - 0.5;
            });
            Paint layer = p.paint;
            layer.share *= steps == 1 ? 1 : step == 0 ? 0.6 : 2.2 / steps;
            easel.fill(outlineOf(facets, 0), colorOf(layer, easel.palette));
        }
    };
    for (Cover& cover : covers)
        cover.paint = paint;
    return covers;
}

} // namespace

std::vector<Cover> coversOf(const Primitive& primitive, const Easel& easel) {
    if (const auto* solid = std::get_if<Primitive::Solid>(&primitive.shape))
        return {solidCover(primitive, *solid, easel)};
    if (const auto* sheet = std::get_if<Primitive::Sheet>(&primitive.shape))
        return {sheetCover(primitive, *sheet, easel)};
    if (const auto* surface = std::get_if<Primitive::Surface>(&primitive.shape))
        return surfaceCovers(primitive, *surface, easel);
    return {};
}

} // namespace clab
