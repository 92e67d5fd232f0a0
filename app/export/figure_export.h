#pragma once

#include <QImage>

namespace clab {

struct Figure;

/// Writes a figure on white, as PNG, SVG or PDF by the extension. Throws InputError or WorkError.
void exportFigure(const Figure& figure, QSize size, const QString& path, const QString& caption = {});

QImage figureImage(const Figure& figure, QSize size, const QString& caption = {});

} // namespace clab
