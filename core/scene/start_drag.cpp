#include "core/scene/start_drag.h"

#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <numbers>

namespace clab {

namespace {

/// Whether a point is in the convex hull of some, or near a line between two of them.
bool isWithin(const Vec2& point, const std::vector<Vec2>& corners, double margin) {
    bool isEnclosed = corners.size() > 2;
    for (const Vec2& a : corners) {
        bool passesLeft = false;
        for (const Vec2& b : corners) {
            if (Rect{point.x, point.y, 0, 0}.isWithin(margin, {a, b}))
                return true;
            passesLeft = passesLeft || (a.x - point.x) * (b.y - point.y) > (a.y - point.y) * (b.x - point.x);
        }
        isEnclosed = isEnclosed && passesLeft;
    }
    return isEnclosed;
}

/// It moves at right angles to the line of sight. The engine then keeps it on its constraints.
std::map<std::string, std::string> shiftTowards(const Vec2& point, const Scene::Handle& handle, const Camera& camera,
                                                Recipe recipe) {
    const Parameters& parameters = recipe.equations->system().parameters();
    recipe.changes.clear();
    for (const std::string& name : handle.sets)
        if (!name.empty())
            recipe.parameters[indexOfName(parameters, name)] = 0;
    const Vec3 unshifted = SlotValues{Run(recipe).at(0, Detail::Recorded).recorded}.vectorAt(handle.at);
    const double pixelsPerMetre = camera.pixelsPerMetreAt(unshifted);
    const Vec2 way = (point - handle.grip - camera.project(unshifted)) * (1 / pixelsPerMetre);
    const Vec3 shift = camera.axes.right * way.x - camera.axes.up * way.y;
    std::map<std::string, std::string> values;
    for (std::size_t axis = 0; axis < 3 && shift.isDefined(); ++axis)
        if (!handle.sets[axis].empty())
            values[handle.sets[axis]] = exactText(roundedTo(shift[axis], exponentOf(1 / pixelsPerMetre)));
    return values;
}

} // namespace

std::vector<Scene::Handle> handlesOf(const Staging& staging, std::size_t view, const Lens& lens, const Glance& glance,
                                     const Sight& sight) {
    const Camera& camera = sight.camera;
    std::vector<Scene::Handle> handles;
    for (const PlacedBody& body : sight.bodies) {
        const View::Body& declared = *body.body;
        if (body.run > 0 || (declared.sets.empty() && declared.diagram.empty()))
            continue;
        handles.push_back({.place = camera.project(body.sphere),
                           .at = declared.at,
                           .sets = declared.sets,
                           .isShifted = declared.isShifted,
                           .diagram = declared.diagram});
        for (const Slot corner : declared.corners)
            handles.back().corners.push_back(camera.project(glance[0].vectorAt(corner)));
    }

    const std::map<std::string, double>& scales = staging.framing(view).scales;
    for (const View::Arrow& arrow : staging.footage().view(view).arrows) {
        if (arrow.sets.empty())
            continue;
        const double scale = scales.contains(arrow.style.unit) ? scales.at(arrow.style.unit) * lens.arrowFactor()
                                                               : 40 / camera.pixelsPerMetreAt(camera.target);
        const Vec3 tail = glance[0].vectorAt(arrow.at);
        if (!staging.hidden().contains(arrow.style.layer))
            handles.push_back({{camera.project(tail + glance[0].vectorAt(arrow.vector) * scale)},
                               arrow.at,
                               arrow.vector,
                               scale,
                               arrow.sets});
        for (const PlacedBody& body : sight.bodies)
            if (body.run == 0 && body.sphere.centre == tail)
                handles.push_back({camera.project(body.sphere), arrow.at, arrow.vector, scale, arrow.sets});
    }
    return handles;
}

std::optional<Scene::Handle> handleAt(const std::vector<Scene::Handle>& handles, const Vec2& point, bool velocity) {
    constexpr double reach = 12; // pixels
    std::optional<Scene::Handle> best;
    for (const Scene::Handle& handle : handles) {
        const bool isUnder = (handle.place.centre - point).length() < std::max(handle.place.radius, reach) ||
                             isWithin(point, handle.corners, reach / 2);
        if (isUnder && (!velocity || handle.vector != 0) &&
            (!best || (handle.isShifted && handle.place.radius < best->place.radius)))
            best = handle;
    }
    if (best)
        best->grip = point - best->place.centre;
    return best;
}

std::map<std::string, std::string> startNearest(const Vec2& point, const Scene::Handle& handle, const Camera& camera,
                                                Recipe recipe) {
    if (handle.isShifted)
        return shiftTowards(point, handle, camera, std::move(recipe));
    const auto distanceOf = [&](const Recipe& trial) {
        try {
            trial.equations->checkRequirements(trial.parameters);
            const SlotValues values{Run(trial).at(0, Detail::Recorded).recorded};
            return (camera.project(values.vectorAt(handle.at) + values.vectorAt(handle.vector) * handle.scale) - point)
                .length();
        } catch (const InputError&) {
            return noValue;
        }
    };
    recipe.changes.clear();
    const Parameters& parameters = recipe.equations->system().parameters();

    // One parameter at a time, on ever finer grids over its slider's range.
    constexpr int points = 6;
    double nearest = distanceOf(recipe);
    for (int round = 0; round < 7; ++round) {
        for (const std::string& name : handle.sets) {
            const int index = indexOfName(parameters, name);
            const Range& range = parameters[index].slider;
            const double step = (range.high - range.low) / points / std::pow(3, round);
            Recipe trial = recipe;
            const double centre = recipe.parameters[index];
            for (int i = -points; i <= points; ++i) {
                trial.parameters[index] = std::clamp(centre + i * step, range.low, range.high);
                if (const double distance = distanceOf(trial); distance < nearest) {
                    nearest = distance;
                    recipe.parameters[index] = trial.parameters[index];
                }
            }
        }
    }

    std::map<std::string, std::string> values;
    for (const std::string& name : handle.sets) {
        const int index = indexOfName(parameters, name);
        const double value = recipe.parameters[index];
        values[name] = parameters[index].unit == "rad" ? exactText(std::round(value * 180 / std::numbers::pi)) + "deg"
                                                       : exactText(std::round(100 * value) / 100);
    }
    return values;
}

} // namespace clab
