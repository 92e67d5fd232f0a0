#include "core/scene/viewpoint.h"

namespace clab {

Viewpoint Viewpoint::from(const CameraSetup& setup, const Bearing& usual) {
    const Bearing bearing{setup.azimuth.value_or(usual.azimuth), setup.elevation.value_or(usual.elevation)};
    return {setup.framedFrom ? Bearing{(*setup.framedFrom)[0], (*setup.framedFrom)[1]} : bearing,
            bearing,
            setup.zoom,
            {setup.pan[0], setup.pan[1], setup.pan[2]}};
}

CameraSetup Viewpoint::setup(const Bearing& usual) const {
    CameraSetup camera{.zoom = zoom, .pan = {offset.x, offset.y, offset.z}};
    if (bearing.azimuth != usual.azimuth)
        camera.azimuth = bearing.azimuth;
    if (bearing.elevation != usual.elevation)
        camera.elevation = bearing.elevation;
    if (fitted != bearing)
        camera.framedFrom = {fitted.azimuth, fitted.elevation};
    return camera;
}

void Viewpoint::orbit(double azimuth, double elevation) {
    bearing = {std::remainder(bearing.azimuth + azimuth, 360), std::clamp(bearing.elevation + elevation, -90.0, 90.0)};
}

void Viewpoint::pan(double right, double down) {
    const CameraAxes axes(bearing);
    offset = offset + (axes.up * down - axes.right * right) * (1 / zoom);
}

void Viewpoint::zoomBy(double factor) {
    zoom = std::clamp(zoom * factor, CameraSetup::leastZoom, CameraSetup::mostZoom);
}

} // namespace clab
