#pragma once

#include "core/experiment/sweep_job.h"
#include "core/support/interval.h"

#include <QPolygonF>

#include <vector>

namespace clab {

/// The many numbers of each run of a sweep, joined to those of its neighbours. All are in the units shown.
struct SweepBranches {
    struct Branch {
        bool isStable = true;
        QPolygonF points;
    };

    /// The factors are those from SI units, across and upward.
    SweepBranches(const SweepJob& job, double across, double upward);

    QPolygonF dots; // the values at events, which are not joined
    std::vector<Branch> lines;
    std::vector<Interval> stableRanges; // of the parameter, where no eigenvalue has a positive real part
    Interval heights;
};

} // namespace clab
