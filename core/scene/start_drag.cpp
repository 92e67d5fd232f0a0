#include "core/scene/start_drag.h"

#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <numbers>

namespace clab {

std::vector<Scene::Handle> handlesOf(const Staging& staging, std::size_t view, const Lens& lens, const Glance& glance,
                                     const Sight& sight) {
    const Camera& camera = sight.camera;
    std::vector<Scene::Handle> handles;
    for (const PlacedBody& body : sight.bodies)
        if (body.run == 0 && !body.body->sets.empty())
            handles.push_back({.place = camera.project(body.sphere), .at = body.body->at, .sets = body.body->sets});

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

std::map<std::string, std::string> startNearest(const Vec2& point, const Scene::Handle& handle, const Camera& camera,
                                                Recipe recipe) {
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
