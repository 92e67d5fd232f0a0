#pragma once

#include "app/plot/figure_painter.h"

namespace clab {

/// Draws figures one above the other, for a page. Neighbours that are drawn against the same share that axis.
void paintStack(QPainter& painter, std::vector<Figure> figures, QSizeF size, const FigureStyle& style);

} // namespace clab
