#pragma once

#include "core/experiment/results.h"

#include <QString>

namespace clab {

/// The part of a run in which too few digits can be trusted, as the graphs and the timeline shade it.
struct LostDigits {
    /// The share of the muted colour in the shade.
    static constexpr double strength = 0.11;

    /// Nothing if the run keeps its digits, or if they have not been counted.
    static std::optional<LostDigits> of(const Results& results, std::size_t run);

    double from = 0;
    QString label; // names the run, if there are several
};

} // namespace clab
