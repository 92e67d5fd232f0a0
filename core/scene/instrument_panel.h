#pragma once

#include "core/scene/page.h"
#include "core/scene/scribe.h"

namespace clab {

/// Draws the instruments that a picture declares. `values` are those of each run.
struct InstrumentPanel {
    /// Along the top and in the right margin.
    void draw(const Page& page) const;
    /// One below the other, from `corner`.
    void drawReadouts(std::size_t view, Vec2 corner) const;

    void drawGauge(const Instruments::Gauge& gauge, std::size_t run, const Rect& box) const;
    void drawMode(const Instruments::Mode& mode, const Rect& box) const;
    void drawLegend(const Instruments::Legend& legend, Rect& column) const;

    const Staging& staging;
    const std::vector<Formulas::Values>& values;
    Scribe scribe;
};

} // namespace clab
