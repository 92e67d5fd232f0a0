#pragma once

#include "app/plot/figure.h"
#include "app/plot/sweep_branches.h"
#include "core/experiment/sweep_job.h"

#include <QColor>

namespace clab {

/// What a picture of a sweep shows at one moment: a curve for one parameter, and a map for two.
struct SweepFigure {
    enum class Cell : std::uint8_t { Waiting, Value, None, Failed };

    /// `look` gives the title and the scale. It must give the same numbers as the job's own sweep.
    SweepFigure(const SweepJob& job, const Sweep& look);

    bool isMap() const { return axes.size() == 2; }
    /// From 0 to 1 along the measure's axis.
    double shareOf(double value) const;

    std::vector<Sweep::Axis> axes;
    std::vector<FigureAxis> shown; // for each of those; on a map the ranges reach half a cell beyond the ends
    FigureAxis measure;            // in powers of ten if it is logarithmic
    bool logarithmic = false;
    QString noneLabel;
    /// For each run. While a map fills in, a run that waits has the look of its stand-in.
    std::vector<Cell> cells;
    std::vector<double> values; // in the unit shown
    /// In place of those, for a measure with many numbers.
    std::optional<SweepBranches> branches;
};

/// Viridis: equal steps look equal, also in grey and to colour-blind eyes.
QColor mapColor(double share);

} // namespace clab
