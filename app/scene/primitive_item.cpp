#include "app/scene/primitive_item.h"

#include "app/scene/conversions.h"

namespace clab {
namespace {

QVector4D vectorOf(double a, double b, double c = 0, double d = 0) {
    return {toQt(Vec3{a, b, c}), static_cast<float>(d)};
}

QVector4D vectorOf(const Paint& paint, const Palette& palette) {
    const QColor color = colorOf(paint, palette);
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

bool haveSameMesh(const Primitive::Solid& a, const Primitive::Solid& b) {
    return a.form == b.form && a.bore == b.bore && a.marks == b.marks;
}

bool haveSameMesh(const Primitive::Lines& a, const Primitive::Lines& b) {
    return a.areDots == b.areDots && (a.paths == b.paths || *a.paths == *b.paths);
}

bool haveSameMesh(const Primitive::Sheet& /*unused*/, const Primitive::Sheet& /*unused*/) {
    return true;
}

bool haveSameMesh(const Primitive::Surface& a, const Primitive::Surface& b) {
    return a.mesh == b.mesh || a.mesh->vertices == b.mesh->vertices;
}

/// Where a body rests, a ribbon has only the last of its points.
double longestStepOf(const std::vector<Path>& paths) {
    double longest = 0;
    for (const Path& path : paths)
        for (std::size_t i = 1, last = 0; i < path.times.size(); ++i)
            if (i + 1 == path.points.size() || path.points[i] != path.points[i + 1])
                longest = std::max(longest, path.times[i] - path.times[std::exchange(last, i)]);
    return longest;
}

} // namespace

Mesh PrimitiveItem::mesh() const {
    return m_built ? std::visit([](const auto& shape) { return Mesh(shape); }, *m_built) : Mesh();
}

void PrimitiveItem::hide() {
    if (std::exchange(m_shown, false))
        emit moved();
}

void PrimitiveItem::show(const Primitive& primitive, const Palette& palette, double magnification) {
    if (!primitive.shown) {
        hide();
        return;
    }
    const auto isBuilt = [this]<typename Shape>(const Shape& shape) {
        return m_built && haveSameMesh(std::get<Shape>(*m_built), shape);
    };
    if (!std::visit(isBuilt, primitive.shape)) {
        m_built = primitive.shape;
        if (const auto* lines = std::get_if<Primitive::Lines>(&primitive.shape))
            m_longestStep = longestStepOf(*lines->paths);
        emit reshaped();
    }
    restyle(primitive, palette);

    const auto pose = std::tuple(true, toQt(primitive.position * magnification), toQt(primitive.scale * magnification),
                                 QQuaternion(static_cast<float>(primitive.rotation.w), toQt(primitive.rotation.axis)));
    if (auto held = std::tie(m_shown, m_position, m_scale, m_rotation); held != pose) {
        held = pose;
        emit moved();
    }
}

void PrimitiveItem::restyle(const Primitive& primitive, const Palette& palette) {
    Paint second = primitive.paint;
    QVector4D style;
    QVector4D extent;
    if (const auto* solid = std::get_if<Primitive::Solid>(&primitive.shape)) {
        const double marked = solid->marks == Primitive::Marks::None ? 0 : 1;
        second = solid->markPaint;
        style = vectorOf(marked, marked, solid->marks == Primitive::Marks::Eighths ? 1 : 0, solid->relief);
    } else if (const auto* lines = std::get_if<Primitive::Lines>(&primitive.shape)) {
        style = vectorOf(lines->thickness, lines->dash);
        extent = vectorOf(lines->head, lines->fade, lines->faintest, m_longestStep);
    } else if (const auto* sheet = std::get_if<Primitive::Sheet>(&primitive.shape)) {
        second = sheet->gridPaint;
        style = vectorOf(sheet->spacing, sheet->solidShare);
    } else {
        const auto& surface = std::get<Primitive::Surface>(primitive.shape);
        const Sphere patch = surface.patch.value_or(Sphere{{}, 8 * surface.spacing});
        style = vectorOf(surface.spacing, surface.patch ? 1 : 0);
        extent = {toQt(patch.centre), static_cast<float>(patch.radius)};
    }
    const auto look = std::tuple(vectorOf(primitive.paint, palette), vectorOf(second, palette), style, extent,
                                 primitive.paint.is(Material::Shadow));
    if (auto held = std::tie(m_paint, m_secondPaint, m_style, m_extent, m_isShadow); held != look) {
        held = look;
        emit restyled();
    }
}

void PrimitiveGeometry::setSource(PrimitiveItem* source) {
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (m_source) {
        connect(source, &PrimitiveItem::reshaped, this, [this] { m_source->mesh().upload(*this); });
        m_source->mesh().upload(*this);
    }
    emit sourceChanged();
}

} // namespace clab
