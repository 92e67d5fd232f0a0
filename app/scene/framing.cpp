#include "app/scene/framing.h"

#include "app/scene/moment.h"
#include "core/mechanics/equations.h"

#include <algorithm>
#include <array>

namespace clab {
namespace {

constexpr int glances = 240;
constexpr std::size_t mostHeldSpheres = 20000;

/// All runs at about one time, with the shift that the camera has followed.
struct Glance {
    std::vector<SlotValues> runs;
    QVector3D shift;
};

std::vector<Glance> glancesAt(const Results& results, std::size_t view) {
    std::vector<Glance> all;
    for (int i = 0; i <= glances; ++i) {
        const double time = std::lerp(results.from(), results.until(), static_cast<double>(i) / glances);
        Glance& glance = all.emplace_back();
        for (std::size_t run = 0; run < results.recordings().size(); ++run) {
            const Recording& recording = results.recordings()[run];
            const auto times = recording.times();
            const std::size_t sample = std::lower_bound(times.begin(), times.end() - 1, time) - times.begin();
            glance.runs.emplace_back([&recording, sample](Picture::Slot slot) { return recording.slot(slot)[sample]; });
            glance.shift += vectorAt(glance.runs.back(), viewOf(results, view, run).follow);
        }
        glance.shift /= static_cast<float>(glance.runs.size());
    }
    return all;
}

double extentOf(const std::vector<Sphere>& spheres) {
    std::array<Interval, 3> box;
    for (const Sphere& sphere : spheres)
        for (int axis = 0; axis < 3; ++axis)
            box[axis].include({sphere.centre[axis] - sphere.radius, sphere.centre[axis] + sphere.radius});
    return std::max({box[0].size(), box[1].size(), box[2].size(), 0.0});
}

std::vector<double> largestMagnitudes(const Recording& recording, const Picture::View& view) {
    std::vector<double> largest;
    for (const Picture::Arrow& arrow : view.arrows) {
        double squared = 0;
        const auto x = recording.slot(arrow.vector);
        const auto y = recording.slot(arrow.vector + 1);
        const auto z = recording.slot(arrow.vector + 2);
        for (std::size_t i = 0; i < recording.size(); ++i)
            squared = std::max(squared, x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
        largest.push_back(std::sqrt(squared) > recording.noiseFloor(arrow.style.unit) ? std::sqrt(squared) : 0);
    }
    return largest;
}

void chooseScales(Framing& framing, const Results& results, std::size_t view, const HiddenLayers& hidden) {
    const double longest = viewOf(results, view, 0).arrowShare * extentOf(framing.contents);
    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const Picture::View& shown = viewOf(results, view, run);
        framing.largest.push_back(largestMagnitudes(results.recordings()[run], shown));
        for (std::size_t i = 0; i < shown.arrows.size(); ++i) {
            const Picture::Style& style = shown.arrows[i].style;
            if (framing.largest[run][i] == 0 || hidden.contains(style.layer))
                continue;
            const double scale = longest / framing.largest[run][i];
            double& chosen = framing.scales.try_emplace(style.unit, scale).first->second;
            chosen = std::min(chosen, scale);
        }
    }
}

} // namespace

const Picture::View& viewOf(const Results& results, std::size_t view, std::size_t run) {
    return results.recordings()[run].equations().picture().views()[view];
}

QVector3D laneOf(const Results& results, std::size_t view, std::size_t run) {
    QVector3D widest;
    for (std::size_t other = 0; other < results.recordings().size(); ++other) {
        const Recording& recording = results.recordings()[other];
        const QVector3D lane =
            vectorAt([&](Picture::Slot slot) { return recording.slot(slot)[0]; }, viewOf(results, view, other).lane);
        widest = lane.length() > widest.length() ? lane : widest;
    }
    return widest * static_cast<float>(run);
}

double magnitudeAt(const SlotValues& values, Picture::Slot first) {
    return std::sqrt(values(first) * values(first) + values(first + 1) * values(first + 1) +
                     values(first + 2) * values(first + 2));
}

std::vector<PlacedArrow> placeArrows(const Picture::View& view, const SlotValues& values, const ArrowScales& scales,
                                     const HiddenLayers& hidden) {
    std::vector<PlacedArrow> placed;
    for (std::size_t i = 0; i < view.arrows.size(); ++i) {
        const Picture::Arrow& arrow = view.arrows[i];
        const auto scale = scales.find(arrow.style.unit);
        if (scale == scales.end() || hidden.contains(arrow.style.layer))
            continue;
        const QVector3D length =
            vectorAt([&](Picture::Slot slot) { return values(slot) * scale->second; }, arrow.vector);
        QVector3D tail = vectorAt(values, arrow.at);
        if (arrow.style.anchor == Picture::Anchor::Tip)
            tail -= length;
        else if (arrow.style.anchor == Picture::Anchor::PreviousTip && !placed.empty())
            tail = placed.back().tip;
        if (isDefined(tail + length))
            placed.push_back({i, tail, tail + length, magnitudeAt(values, arrow.vector)});
    }
    return placed;
}

Framing Framing::of(const Results& results, std::size_t view, const HiddenLayers& hidden, const Framing* held,
                    bool follows) {
    Framing framing;
    const auto add = [&framing](QVector3D centre, double radius) {
        if (isDefined(centre))
            framing.contents.push_back({centre, static_cast<float>(radius)});
    };
    std::vector<Glance> all = glancesAt(results, view);
    for (Glance& glance : all)
        glance.shift *= follows ? 1 : 0;
    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const Picture::View& shown = viewOf(results, view, run);
        const QVector3D lane = laneOf(results, view, run);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const SlotValues& values = all[i].runs[run];
            for (const Picture::Body& body : shown.bodies)
                add(vectorAt(values, body.at) + lane - all[i].shift, values(body.radius));
            for (std::size_t mark = 0; mark < shown.landmarks.size() && i % 8 == 0; ++mark)
                add(vectorAt(values, shown.landmarks[mark]) + lane, 0);
        }
    }

    chooseScales(framing, results, view, hidden);
    for (auto& [unit, scale] : framing.scales)
        if (held != nullptr && held->scales.contains(unit))
            scale = std::min(scale, held->scales.at(unit));

    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const QVector3D lane = laneOf(results, view, run);
        for (const Glance& glance : all) {
            for (const PlacedArrow& arrow :
                 placeArrows(viewOf(results, view, run), glance.runs[run], framing.scales, hidden)) {
                add(arrow.tail + lane - glance.shift, 0);
                add(arrow.tip + lane - glance.shift, 0);
            }
        }
    }
    // What was held comes first, so that it is the start of a drag that is kept.
    if (held != nullptr)
        framing.contents.insert(framing.contents.begin(), held->contents.begin(),
                                held->contents.begin() +
                                    static_cast<std::ptrdiff_t>(std::min(held->contents.size(), mostHeldSpheres)));
    return framing;
}

} // namespace clab
