#include "app/scene/lens.h"

#include <QtMath>

#include <algorithm>

namespace clab {
namespace {

double halfHeightPerDepth() {
    return std::tan(qDegreesToRadians(Lens::fieldOfView() / 2));
}

/// The nearest place from which a wedge with these sides holds all spheres: across the view, and in depth.
std::pair<double, double> apexOf(const std::vector<Sphere>& spheres, QVector3D across, QVector3D forward,
                                 double slope) {
    Interval reach;
    for (const Sphere& sphere : spheres) {
        const double place = QVector3D::dotProduct(sphere.centre, across);
        const double room =
            slope * QVector3D::dotProduct(sphere.centre, forward) - sphere.radius * std::hypot(1, slope);
        reach.include({place + room, place - room});
    }
    return {(reach.low + reach.high) / 2, (reach.low - reach.high) / (2 * slope)};
}

} // namespace

Lens::Lens(QObject* parent) : QObject(parent) {
    connect(this, &Lens::setupChanged, this, [this] {
        fit();
        place();
    });
}

void Lens::setViewpoint(Viewpoint* viewpoint) {
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    m_viewpoint = viewpoint;
    if (m_viewpoint) {
        connect(viewpoint, &Viewpoint::reframed, this, &Lens::fit);
        connect(viewpoint, &Viewpoint::changed, this, &Lens::place);
    }
    emit setupChanged();
}

double Lens::focalLength() const {
    return std::max(m_size.height(), 1.0) / (2 * halfHeightPerDepth());
}

double Lens::magnification() const {
    return std::ldexp(1.0, 3 - std::ilogb(m_fittedDistance)); // a power of two rounds nothing
}

void Lens::fit() {
    if (!m_viewpoint || m_viewpoint->framing().contents.empty())
        return;
    const std::vector<Sphere>& contents = m_viewpoint->framing().contents;
    const CameraAxes axes(m_viewpoint->fitted());
    const auto slope = [this](double size, double margin) {
        return std::max({size / 2 - margin, size / 4, 1.0}) / focalLength();
    };
    const auto [x, depthForWidth] = apexOf(contents, axes.right, axes.forward, slope(m_size.width(), m_margin.width()));
    const auto [y, depthForHeight] = apexOf(contents, axes.up, axes.forward, slope(m_size.height(), m_margin.height()));
    Interval depths;
    for (const Sphere& sphere : contents)
        depths.include(QVector3D::dotProduct(sphere.centre, axes.forward));
    const double middle = (depths.low + depths.high) / 2;
    m_fittedTarget = axes.right * static_cast<float>(x) + axes.up * static_cast<float>(y) +
                     axes.forward * static_cast<float>(middle);
    m_fittedDistance = std::max(middle - std::min(depthForWidth, depthForHeight), 1e-30);
    emit reframed();
}

void Lens::place() {
    if (!m_viewpoint)
        return;
    m_axes = CameraAxes(m_viewpoint->bearing());
    m_distance = m_fittedDistance / m_viewpoint->zoom();
    const auto height = static_cast<float>(2 * halfHeightPerDepth() * m_fittedDistance);
    m_position = m_fittedTarget + m_viewpoint->shift() + m_viewpoint->offset() * height -
                 m_axes.forward * static_cast<float>(m_distance);
    emit changed();
}

double Lens::pixelsPerMetreAt(QVector3D point) const {
    const double depth = QVector3D::dotProduct(point - m_position, m_axes.forward);
    return depth > 0.02 * m_distance ? focalLength() / depth : noValue;
}

QPointF Lens::project(QVector3D point) const {
    const QVector3D relative = point - m_position;
    const double scale = pixelsPerMetreAt(point);
    return {m_size.width() / 2 + scale * QVector3D::dotProduct(relative, m_axes.right),
            m_size.height() / 2 - scale * QVector3D::dotProduct(relative, m_axes.up)};
}

} // namespace clab
