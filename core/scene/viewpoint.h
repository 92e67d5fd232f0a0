#pragma once

#include "core/scene/camera.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clab {

/// A viewpoint as it is saved: only where it departs from the model's.
struct CameraSetup {
    static constexpr double leastZoom = 0.1;
    static constexpr double mostZoom = 50;

    std::optional<double> azimuth; // degrees
    std::optional<double> elevation;
    double zoom = 1;
    std::optional<std::array<double, 2>> framedFrom; // the bearing that the frame is fitted for, if it is another
    std::array<double, 3> pan{};                     // in heights of the view

    bool operator==(const CameraSetup&) const = default;
};

struct ViewSetup {
    std::vector<std::string> sliders; // shown before "More"; the model's own choice if empty
    std::map<std::string, bool> layers;
    std::map<std::string, CameraSetup> cameras; // by the name of a view; the first one's is empty
    bool equations = false;
    std::string observer; // a frame or a body, from which the scene is seen too

    bool operator==(const ViewSetup&) const = default;
};

/// Where one view is seen from, whatever its size.
struct Viewpoint {
    static Viewpoint from(const Bearing& bearing) { return {bearing, bearing}; }
    static Viewpoint from(const CameraSetup& setup, const Bearing& usual);
    CameraSetup setup(const Bearing& usual) const;

    void orbit(double azimuth, double elevation);
    /// Drags the scene by shares of the view's height.
    void pan(double right, double down);
    void zoomBy(double factor);

    Bearing fitted;  // that the frame is fitted for
    Bearing bearing; // that the user has turned to
    double zoom = 1;
    Vec3 offset; // in heights of the unzoomed view
};

} // namespace clab
