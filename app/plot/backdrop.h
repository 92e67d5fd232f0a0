#pragma once

#include "app/plot/figure_painter.h"

namespace clab {

/// Draws the orbits or the potential behind a figure's curves, if it has any.
void paintBackdrop(QPainter& painter, const Figure& figure, const FigurePainter& layout, const FigureStyle& style);

} // namespace clab
