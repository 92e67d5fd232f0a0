#include "app/scene/stretch.h"

#include "app/style/numbers.h"
#include "core/mechanics/equations.h"

namespace clab {

Stretch::Stretch(const Results& results) {
    constexpr double widestRatio = 100;
    const Equations& equations = results.recordings().front().equations();
    const Picture& picture = results.presentation(0).picture;
    std::array<double, 3> sizes{};
    Interval all;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const int channel = channelAlong(equations, picture, axis);
        for (std::size_t run = 0; run < results.recordings().size() && channel >= 0; ++run) {
            const Recording& recording = results.recordings()[run];
            Interval range = Interval::of(recording.channel(channel));
            range.include(0);
            if (range.size() > 2 * recording.noiseFloor(channel))
                sizes.at(axis) = std::max(sizes.at(axis), range.size());
        }
        all.include(sizes.at(axis) > 0 ? sizes.at(axis) : noValue);
    }
    if (all.isEmpty() || all.high < widestRatio * all.low || !picture.shapes().empty())
        return;

    const Picture::View& view = picture.views().front();
    m_slotFactors.assign(picture.formulas().size(), 1);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double factor = m_axes.at(axis) = 1 / (sizes.at(axis) > 0 ? sizes.at(axis) : all.high);
        for (const Picture::Body& body : view.bodies)
            m_slotFactors[body.at + axis] = factor;
        // A reaction is a gradient, and so stays at right angles to its constraint.
        for (const Picture::Arrow& arrow : view.arrows) {
            m_slotFactors[arrow.at + axis] = factor;
            m_slotFactors[arrow.vector + axis] = arrow.style.unit.empty() ? 1 / factor : 1;
        }
    }
}

int channelAlong(const Equations& equations, const Picture& picture, std::size_t axis) {
    const std::vector<std::string>& axes = picture.views().front().axes;
    if (axis >= axes.size() || axes[axis].empty())
        return -1;
    const auto channel = std::ranges::find(equations.channels(), axes[axis], &Channel::symbol);
    return channel == equations.channels().end() ? -1 : static_cast<int>(channel - equations.channels().begin());
}

} // namespace clab
