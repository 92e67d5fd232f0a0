#include "core/scene/footage.h"

#include "core/mechanics/equations.h"

namespace clab {

Footage::Footage(std::vector<Take> takes, Speeds speeds, const Footage* held)
    : m_takes(std::move(takes)), m_speeds(speeds), m_lanes(picture().views().size()) {
    for (std::size_t run = 0; run < size(); ++run) {
        m_span.include({recording(run).times().front(), recording(run).times().back()});
        for (std::size_t index = 0; index < m_lanes.size(); ++index)
            if (const Vec3 lane = vectorAt(run, view(index, run).lane, 0); lane.length() > m_lanes[index].length())
                m_lanes[index] = lane;
    }
    findExtents();
    if (held != nullptr) {
        m_stretch = held->m_stretch;
        m_slotFactors = held->m_slotFactors;
    } else if (!view(0).axes.empty() && view(0).parts.empty()) {
        chooseStretch();
    }
}

void Footage::findExtents() {
    std::vector<Interval> ofAll;
    for (std::size_t run = 0; run < size(); ++run) {
        std::vector<Interval>& own = m_extents.emplace_back();
        for (const Formulas::Extent& extent : picture(run).formulas().extents())
            own.push_back(Interval::of(recording(run).slot(extent.slot)));
        ofAll.resize(std::max(ofAll.size(), own.size()));
        for (std::size_t i = 0; i < own.size(); ++i)
            ofAll[i].include(own[i]);
    }
    for (std::size_t run = 0; run < size(); ++run)
        for (std::size_t i = 0; i < m_extents[run].size(); ++i)
            if (picture(run).formulas().extents()[i].ofAllRuns)
                m_extents[run][i] = ofAll[i];
}

void Footage::chooseStretch() {
    constexpr double widestRatio = 100;
    const View& space = view(0);
    Vec3 sizes;
    Interval all;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (std::size_t run = 0; run < size() && !space.axes[axis].channel.empty(); ++run) {
            const std::size_t channel = recording(run).equations().channelIndex(space.axes[axis].channel);
            Interval range = Interval::of(recording(run).channel(channel));
            range.include(0);
            if (range.size() > 2 * recording(run).noiseFloor(channel))
                sizes[axis] = std::max(sizes[axis], range.size());
        }
        all.include(sizes[axis] > 0 ? sizes[axis] : noValue);
    }
    if (all.isEmpty() || all.high < widestRatio * all.low)
        return;

    m_slotFactors.assign(recording(0).probes().recorded.size(), 1);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double factor = m_stretch[axis] = 1 / (sizes[axis] > 0 ? sizes[axis] : all.high);
        for (const View::Body& body : space.bodies)
            m_slotFactors[body.at + axis] = factor;
        for (const Locus& locus : space.loci)
            m_slotFactors[locus.body + axis] = factor;
        // A reaction is a gradient, and so stays at right angles to its constraint.
        for (const View::Arrow& arrow : space.arrows) {
            m_slotFactors[arrow.at + axis] = factor;
            m_slotFactors[arrow.vector + axis] = arrow.style.unit.empty() ? 1 / factor : 1;
        }
    }
}

Vec3 Footage::vectorAt(std::size_t run, Slot first, std::size_t sample) const {
    const auto at = [&](Slot slot) { return factorOf(slot) * recording(run).slot(slot)[sample]; };
    return {at(first), at(first + 1), at(first + 2)};
}

Glance Footage::glanceAt(double time) const {
    Glance glance(size());
    for (std::size_t run = 0; run < size(); ++run) {
        const Recording& r = recording(run);
        const std::size_t before = std::max<std::size_t>(r.samplesUntil(time), 1) - 1;
        const std::size_t after = std::min(before + 1, r.size() - 1);
        const double gap = r.times()[after] - r.times()[before];
        const double share = gap > 0 ? std::clamp((time - r.times()[before]) / gap, 0.0, 1.0) : 0;
        glance[run].all.resize(r.probes().recorded.size());
        for (Slot slot = 0; slot < glance[run].all.size(); ++slot)
            glance[run].all[slot] = factorOf(slot) * (r.slot(slot)[before] * (1 - share) + r.slot(slot)[after] * share);
    }
    return glance;
}

Glance Footage::glanceOf(const std::vector<Sample>& samples) const {
    Glance glance;
    for (const Sample& sample : samples) {
        std::vector<double>& values = glance.emplace_back(SlotValues{sample.recorded}).all;
        for (Slot slot = 0; slot < values.size(); ++slot)
            values[slot] *= factorOf(slot);
    }
    return glance;
}

Vec3 Footage::shiftIn(const Glance& glance, std::size_t view) const {
    Vec3 sum;
    for (std::size_t run = 0; run < size(); ++run)
        sum = sum + glance[run].vectorAt(this->view(view, run).follow);
    return sum.isDefined() ? sum * (1 / static_cast<double>(size())) : Vec3();
}

} // namespace clab
