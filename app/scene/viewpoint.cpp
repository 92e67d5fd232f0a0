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
    return words(viewOf(m_stage->results(), m_index, 0).title);
}

bool Viewpoint::fixed() const {
    return viewOf(m_stage->results(), m_index, 0).fixed;
}

void Viewpoint::reframe(bool holding) {
    Framing framing = Framing::of(m_stage->results(), m_stage->stretch(), m_index, m_stage->hiddenLayers(),
                                  holding ? &m_framing : nullptr, m_stage->follows());
    if (m_stage->grabbed()) {
        // What is under the pointer must stay there.
        framing.contents = std::move(m_framing.contents);
        m_framing.scales.merge(framing.scales);
        framing.scales = std::move(m_framing.scales);
    }
    m_framing = std::move(framing);
}

QVector3D Viewpoint::shift() const {
    QVector3D sum;
    for (std::size_t run = 0; run < m_stage->samples().size(); ++run)
        sum += vectorAt(m_stage->slotValues(run), viewOf(m_stage->results(), m_index, run).follow);
    return isDefined(sum) && m_stage->follows() ? sum / static_cast<float>(m_stage->samples().size()) : QVector3D();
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
    m_zoom = std::clamp(m_zoom * factor, CameraSetup::leastZoom, CameraSetup::mostZoom);
    emit changed();
}

void Viewpoint::lookFrom(double azimuth, double elevation) {
    m_fitted = m_bearing = {azimuth, elevation};
    m_zoom = 1;
    m_offset = {};
    emit reframed();
    emit changed();
}

std::string Viewpoint::setupName() const {
    return m_index == 0 ? "" : viewOf(m_stage->results(), m_index, 0).name;
}

void Viewpoint::reset() {
    restore(m_stage->results().experiment().view);
}

void Viewpoint::restore(const ViewSetup& setup) {
    const Picture::Bearing& usual = viewOf(m_stage->results(), m_index, 0).bearing;
    const auto& cameras = setup.cameras;
    const CameraSetup camera = cameras.contains(setupName()) ? cameras.at(setupName()) : CameraSetup();
    m_bearing = {camera.azimuth.value_or(usual.azimuth), camera.elevation.value_or(usual.elevation)};
    m_fitted = camera.framedFrom ? Picture::Bearing{(*camera.framedFrom)[0], (*camera.framedFrom)[1]} : m_bearing;
    m_zoom = camera.zoom;
    m_offset = toVector(camera.pan);
    emit reframed();
    emit changed();
}

void Viewpoint::saveTo(ViewSetup& setup) const {
    const Picture::Bearing& usual = viewOf(m_stage->results(), m_index, 0).bearing;
    CameraSetup camera{.zoom = m_zoom, .pan = {m_offset.x(), m_offset.y(), m_offset.z()}};
    if (m_bearing.azimuth != usual.azimuth)
        camera.azimuth = m_bearing.azimuth;
    if (m_bearing.elevation != usual.elevation)
        camera.elevation = m_bearing.elevation;
    if (m_fitted.azimuth != m_bearing.azimuth || m_fitted.elevation != m_bearing.elevation)
        camera.framedFrom = {m_fitted.azimuth, m_fitted.elevation};
    setup.cameras.erase(setupName());
    if (camera != CameraSetup())
        setup.cameras[setupName()] = camera;
}

} // namespace clab
