#include "app/scene/viewpoint.h"

#include "app/scene/stage.h"

#include <QtMath>

#include <algorithm>

namespace clab {

CameraAxes::CameraAxes(const Picture::Bearing& bearing) {
    const auto azimuth = static_cast<float>(qDegreesToRadians(bearing.azimuth));
    const auto elevation = static_cast<float>(qDegreesToRadians(bearing.elevation));
    right = {std::cos(azimuth), std::sin(azimuth), 0};
    forward = {-std::sin(azimuth) * std::cos(elevation), std::cos(azimuth) * std::cos(elevation), -std::sin(elevation)};
    up = QVector3D::crossProduct(right, forward);
}

Viewpoint::Viewpoint(std::size_t index, Stage* stage) : QObject(stage), m_stage(stage), m_index(index) {}

QString Viewpoint::title() const {
    return toQt(viewOf(m_stage->results(), m_index, 0).title);
}

bool Viewpoint::fixed() const {
    return viewOf(m_stage->results(), m_index, 0).fixed;
}

void Viewpoint::reframe(bool holding) {
    m_framing = Framing::of(m_stage->results(), m_index, m_stage->hiddenLayers(), holding ? &m_framing : nullptr);
}

QVector3D Viewpoint::shift() const {
    QVector3D sum;
    for (std::size_t run = 0; run < m_stage->samples().size(); ++run)
        sum += vectorAt(m_stage->slotValues(run), viewOf(m_stage->results(), m_index, run).follow);
    return isDefined(sum) ? sum / static_cast<float>(m_stage->samples().size()) : QVector3D();
}

void Viewpoint::orbit(double azimuth, double elevation) {
    m_bearing = {std::remainder(m_bearing.azimuth + azimuth, 360),
                 std::clamp(m_bearing.elevation + elevation, -90.0, 90.0)};
    emit changed();
}

void Viewpoint::pan(double right, double down) {
    const CameraAxes axes(m_bearing);
    m_offset += axes.up * static_cast<float>(down / m_zoom) - axes.right * static_cast<float>(right / m_zoom);
    emit changed();
}

void Viewpoint::zoomBy(double factor) {
    m_zoom = std::clamp(m_zoom * factor, ViewSetup::leastZoom, ViewSetup::mostZoom);
    emit changed();
}

void Viewpoint::lookFrom(double azimuth, double elevation) {
    m_fitted = m_bearing = {azimuth, elevation};
    m_zoom = 1;
    m_offset = {};
    emit reframed();
    emit changed();
}

void Viewpoint::reset() {
    const Picture::Bearing& usual = viewOf(m_stage->results(), m_index, 0).bearing;
    // The experiment speaks of the first view only.
    const ViewSetup setup = m_index == 0 ? m_stage->results().experiment().view : ViewSetup();
    lookFrom(setup.azimuth.value_or(usual.azimuth), setup.elevation.value_or(usual.elevation));
    zoomBy(setup.zoom);
}

} // namespace clab
