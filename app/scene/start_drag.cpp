#include "app/scene/start_drag.h"

#include "app/scene/stage.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <QLineF>

#include <numbers>

namespace clab {

bool StartDrag::aim(QPointF point, bool velocity) {
    constexpr double reach = 12; // pixels
    const Viewpoint& viewpoint = *m_lens->viewpoint();
    const Stage& stage = viewpoint.stage();
    const Picture::View& view = viewOf(stage.results(), viewpoint.index(), 0);
    const SlotValues values = stage.slotValues(0);
    const auto isNear = [&](QVector3D place, double radius) {
        return QLineF(m_lens->project(place), point).length() < std::max(radius, reach);
    };
    const auto isOn = [&](const Picture::Body& body) {
        return isNear(vectorAt(values, body.at),
                      values(body.radius) * m_lens->pixelsPerMetreAt(vectorAt(values, body.at)));
    };

    for (const Picture::Body& body : view.bodies) {
        if (!velocity && !body.sets.empty() && isOn(body)) {
            m_handle = {.at = body.at, .sets = body.sets};
            return true;
        }
    }
    for (const Picture::Arrow& arrow : view.arrows) {
        const ArrowScales& scales = viewpoint.framing().scales;
        const double scale =
            scales.contains(arrow.style.unit) ? scales.at(arrow.style.unit) : 40 / m_lens->pixelsPerMetre();
        const QVector3D tail = vectorAt(values, arrow.at);
        const bool shown = !stage.hiddenLayers().contains(arrow.style.layer);
        const auto carries = [&](const Picture::Body& body) { return vectorAt(values, body.at) == tail && isOn(body); };
        if (!arrow.sets.empty() &&
            ((shown && isNear(tail + vectorAt(values, arrow.vector) * static_cast<float>(scale), 0)) ||
             std::any_of(view.bodies.begin(), view.bodies.end(), carries))) {
            m_handle = {arrow.at, arrow.vector, scale, arrow.sets};
            return true;
        }
    }
    return false;
}

double StartDrag::distanceOf(const Recipe& recipe, QPointF point) const {
    try {
        recipe.equations->checkRequirements(recipe.parameters);
        const std::vector<double> values = Run(recipe).at(0, Detail::Recorded).recorded;
        const auto slot = [&values](Slot index) { return values[index]; };
        const QVector3D place =
            vectorAt(slot, m_handle.at) + vectorAt(slot, m_handle.vector) * static_cast<float>(m_handle.scale);
        return QLineF(m_lens->project(place), point).length();
    } catch (const InputError&) {
        return noValue;
    }
}

void StartDrag::moveTo(QPointF point) {
    Stage& stage = m_lens->viewpoint()->stage();
    if (!stage.grabbed())
        stage.setGrabbed(true);
    Recipe recipe = stage.results().recipes().front();
    recipe.changes.clear();
    const Parameters& parameters = recipe.equations->system().parameters();

    // One parameter at a time, on ever finer grids over its slider's range.
    constexpr int points = 6;
    double nearest = distanceOf(recipe, point);
    for (int round = 0; round < 7; ++round) {
        for (const std::string& name : m_handle.sets) {
            const int index = indexOfName(parameters, name);
            const Range& range = parameters[index].slider;
            const double step = (range.high - range.low) / points / std::pow(3, round);
            Recipe trial = recipe;
            const double centre = recipe.parameters[index];
            for (int i = -points; i <= points; ++i) {
                trial.parameters[index] = std::clamp(centre + i * step, range.low, range.high);
                if (const double distance = distanceOf(trial, point); distance < nearest) {
                    nearest = distance;
                    recipe.parameters[index] = trial.parameters[index];
                }
            }
        }
    }

    Settings values;
    for (const std::string& name : m_handle.sets) {
        const int index = indexOfName(parameters, name);
        const double value = recipe.parameters[index];
        values[name] = parameters[index].unit == "rad" ? exactText(std::round(value * 180 / std::numbers::pi)) + "deg"
                                                       : exactText(std::round(100 * value) / 100);
    }
    emit stage.startDragged(values);
}

void StartDrag::release() {
    if (Stage& stage = m_lens->viewpoint()->stage(); stage.grabbed())
        stage.setGrabbed(false);
}

} // namespace clab
