#include "app/scene/framing.h"

#include "app/scene/moment.h"
#include "core/mechanics/equations.h"

#include <algorithm>
#include <array>

namespace clab {
namespace {

constexpr int glances = 240;
constexpr double farthest = 1e30; // the scene is in floats
constexpr std::size_t mostHeldSpheres = 20000;

/// All runs at about one time, with the shift that the camera has followed.
struct Glance {
    std::vector<SlotValues> runs;
    QVector3D shift;
};

std::vector<Glance> glancesAt(const Results& results, const Stretch& stretch, std::size_t view) {
    std::vector<Glance> all;
    for (int i = 0; i <= glances; ++i) {
        const double time = std::lerp(results.from(), results.until(), static_cast<double>(i) / glances);
        Glance& glance = all.emplace_back();
        for (std::size_t run = 0; run < results.recordings().size(); ++run) {
            const Recording& recording = results.recordings()[run];
            const auto times = recording.times();
            const std::size_t sample = std::lower_bound(times.begin(), times.end() - 1, time) - times.begin();
            glance.runs.emplace_back(
                [&recording, &stretch, sample](Slot slot) { return stretch(slot, recording.slot(slot)[sample]); });
            glance.shift += vectorAt(glance.runs.back(), viewOf(results, view, run).follow);
        }
        glance.shift /= static_cast<float>(glance.runs.size());
    }
    return all;
}

std::array<Interval, 3> boxOf(const std::vector<Sphere>& spheres) {
    std::array<Interval, 3> box;
    for (const Sphere& sphere : spheres)
        for (int axis = 0; axis < 3; ++axis)
            box[axis].include({sphere.centre[axis] - sphere.radius, sphere.centre[axis] + sphere.radius});
    return box;
}

double extentOf(const std::vector<Sphere>& spheres) {
    const std::array<Interval, 3> box = boxOf(spheres);
    return std::max({box[0].size(), box[1].size(), box[2].size(), 0.0});
}

void addSphere(Framing& framing, QVector3D centre, double radius) {
    if (isDefined(centre) && centre.length() < farthest && radius < farthest)
        framing.contents.push_back({centre, static_cast<float>(radius)});
}

void addBodies(Framing& framing, const Results& results, std::size_t view, const std::vector<Glance>& all) {
    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const Picture::View& shown = viewOf(results, view, run);
        const QVector3D lane = laneOf(results, view, run);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const SlotValues& values = all[i].runs[run];
            for (const Picture::Body& body : shown.bodies)
                addSphere(framing, vectorAt(values, body.at) + lane - all[i].shift,
                          framing.radiusOf(values(body.radius)));
            for (std::size_t mark = 0; mark < shown.landmarks.size() && i % 8 == 0; ++mark)
                addSphere(framing, vectorAt(values, shown.landmarks[mark]) + lane, 0);
        }
    }
}

/// A typed model knows no sizes, so they follow from its motion and from the wires and surfaces near that.
void sizeUp(Framing& framing, const Results& results, const Stretch& stretch, std::size_t view,
            const std::vector<Glance>& all) {
    if (framing.contents.empty())
        addSphere(framing, {}, 0);
    LocusShape::Ball& action = framing.action;
    std::array<Interval, 3> box = boxOf(framing.contents);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        action.centre[axis] = (box[axis].low + box[axis].high) / 2;
        action.radius = std::hypot(action.radius, box[axis].size() / 2);
    }
    const double remoteness = std::hypot(action.centre[0], action.centre[1], action.centre[2]);
    action.radius = action.radius > 1e-6 * remoteness
                        ? std::max(action.radius, std::min(0.25 * remoteness, 50 * action.radius))
                        : (remoteness > 0 ? remoteness / 2 : 0.5);
    const std::vector<std::string>& axes = viewOf(results, view, 0).axes;
    for (std::size_t axis = 0; axis < axes.size() && remoteness < 3 * action.radius; ++axis) {
        std::array<double, 3> tip{};
        tip[axis] = axes[axis].empty() ? 0 : std::max(box[axis].high, 0.2 * action.radius) + 0.15 * action.radius;
        addSphere(framing, toVector(tip), 0);
    }

    for (std::size_t run = 0; run < results.recordings().size(); ++run)
        for (const Picture::Locus& locus : results.presentation(run).picture.loci())
            for (std::size_t i = 0; i<all.size(); i += locus.inputCount> 0 ? 17 : all.size())
                for (const auto& point :
                     LocusShape(locus, results.recipes()[run].parameters, all[i].runs[run], stretch.axes())
                         .outline(action))
                    addSphere(framing, toVector(point), 0);

    const double extent = std::max(extentOf(framing.contents), action.radius);
    addSphere(framing, toVector(action.centre), extentOf(framing.contents) < extent ? extent / 2 : 0);
    framing.usualRadius = 0.036 * extent;
    addBodies(framing, results, view, all);
    box = boxOf(framing.contents);
    framing.low = toVector({box[0].low, box[1].low, box[2].low});
    framing.high = toVector({box[0].high, box[1].high, box[2].high});
}

std::vector<double> largestMagnitudes(const Recording& recording, const Stretch& stretch, const Picture::View& view) {
    std::vector<double> largest;
    for (const Picture::Arrow& arrow : view.arrows) {
        const std::array factors{stretch(arrow.vector, 1), stretch(arrow.vector + 1, 1), stretch(arrow.vector + 2, 1)};
        double squared = 0;
        double drawn = 0;
        for (std::size_t i = 0; i < recording.size(); ++i) {
            const double x = recording.slot(arrow.vector)[i];
            const double y = recording.slot(arrow.vector + 1)[i];
            const double z = recording.slot(arrow.vector + 2)[i];
            squared = std::max(squared, x * x + y * y + z * z);
            drawn = std::max(drawn,
                             std::pow(factors[0] * x, 2) + std::pow(factors[1] * y, 2) + std::pow(factors[2] * z, 2));
        }
        largest.push_back(std::sqrt(squared) > recording.noiseFloor(arrow.style.unit) ? std::sqrt(drawn) : 0);
    }
    return largest;
}

void chooseScales(Framing& framing, const Results& results, const Stretch& stretch, std::size_t view,
                  const HiddenLayers& hidden) {
    const double longest = viewOf(results, view, 0).arrowShare * extentOf(framing.contents);
    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const Picture::View& shown = viewOf(results, view, run);
        framing.largest.push_back(largestMagnitudes(results.recordings()[run], stretch, shown));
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
    return results.presentation(run).picture.views()[view];
}

QVector3D laneOf(const Results& results, std::size_t view, std::size_t run) {
    QVector3D widest;
    for (std::size_t other = 0; other < results.recordings().size(); ++other) {
        const Recording& recording = results.recordings()[other];
        const QVector3D lane =
            vectorAt([&](Slot slot) { return recording.slot(slot)[0]; }, viewOf(results, view, other).lane);
        widest = lane.length() > widest.length() ? lane : widest;
    }
    return widest * static_cast<float>(run);
}

double magnitudeAt(const SlotValues& values, Slot first) {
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
        const QVector3D length = vectorAt([&](Slot slot) { return values(slot) * scale->second; }, arrow.vector);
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

Framing Framing::of(const Results& results, const Stretch& stretch, std::size_t view, const HiddenLayers& hidden,
                    const Framing* held, bool follows) {
    Framing framing;
    std::vector<Glance> all = glancesAt(results, stretch, view);
    for (Glance& glance : all)
        glance.shift *= follows ? 1 : 0;
    addBodies(framing, results, view, all);
    if (results.experiment().model->isTyped())
        sizeUp(framing, results, stretch, view, all);

    chooseScales(framing, results, stretch, view, hidden);
    for (auto& [unit, scale] : framing.scales)
        if (held != nullptr && held->scales.contains(unit))
            scale = std::min(scale, held->scales.at(unit));

    for (std::size_t run = 0; run < results.recordings().size(); ++run) {
        const QVector3D lane = laneOf(results, view, run);
        for (const Glance& glance : all) {
            for (const PlacedArrow& arrow :
                 placeArrows(viewOf(results, view, run), glance.runs[run], framing.scales, hidden)) {
                addSphere(framing, arrow.tail + lane - glance.shift, 0);
                addSphere(framing, arrow.tip + lane - glance.shift, 0);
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
