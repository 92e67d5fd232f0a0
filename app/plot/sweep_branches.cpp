#include "app/plot/sweep_branches.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

struct BranchEnd {
    QPointF point;
    bool isStable = true;
    std::size_t branch = 0;
};

using Slice = std::vector<BranchEnd>;

/// Null if none is within reach. Of several that are as near, it is one of the same stability.
const BranchEnd* nearestIn(const Slice& slice, const BranchEnd& end, double reach) {
    const auto distance = [&](const BranchEnd& other) {
        return std::abs(other.point.y() - end.point.y()) + (other.isStable == end.isStable ? 0 : 1e-6 * reach);
    };
    const auto nearest = std::ranges::min_element(slice, {}, distance);
    return nearest != slice.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

/// Two that are each other's nearest are one branch. Any other forks from its nearest, or merges into it.
void join(const Slice& before, Slice& now, double reach, std::vector<SweepBranches::Branch>& lines) {
    for (BranchEnd& end : now) {
        const BranchEnd* origin = nearestIn(before, end, reach);
        if (origin != nullptr && origin->isStable == end.isStable && nearestIn(now, *origin, reach) == &end) {
            end.branch = origin->branch;
        } else {
            end.branch = lines.size();
            lines.push_back({end.isStable, origin != nullptr ? QPolygonF{origin->point} : QPolygonF()});
        }
        lines[end.branch].points.append(end.point);
    }
    for (const BranchEnd& end : before)
        if (const BranchEnd* next = nearestIn(now, end, reach);
            next != nullptr && nearestIn(before, *next, reach) != &end)
            lines[end.branch].points.append(next->point);
}

} // namespace

SweepBranches::SweepBranches(const SweepJob& job, double across, double upward) {
    const Sweep& sweep = job.sweep();
    std::vector<Slice> slices;
    bool wasStable = false;
    for (std::size_t run = 0; run < sweep.size(); ++run) {
        if (job.status(run) == SweepJob::Status::Waiting)
            continue;
        const double x = sweep.axes().front().valueAt(run) * across;
        const std::span<const Census::Entry> entries = job.entries(run);
        Slice& slice = slices.emplace_back();
        for (const Census::Entry& entry : entries) {
            heights.include(entry.value * upward);
            if (sweep.kind() == Measure::Kind::Each)
                dots.append({x, entry.value * upward});
            else
                slice.push_back(
                    {{x, entry.value * upward}, entry.isStable || sweep.kind() == Measure::Kind::Eigenvalues});
        }
        const bool isStable =
            sweep.kind() == Measure::Kind::Eigenvalues && !entries.empty() && entries.front().isStable;
        if (isStable)
            (wasStable ? stableRanges.back() : stableRanges.emplace_back()).include(x);
        wasStable = isStable;
    }
    const double reach = std::max(0.12 * heights.size(), 1e-6 * heights.magnitude()) + 1e-12;
    for (std::size_t i = 0; i < slices.size(); ++i)
        join(i > 0 ? slices[i - 1] : Slice(), slices[i], reach, lines);
}

} // namespace clab
