#pragma once

#include <QSize>
#include <QString>

namespace clab {

struct Figure;

/// Writes a figure on white, as PNG, SVG or PDF by the extension. Throws InputError or WorkError.
void exportFigure(const Figure& figure, QSize size, const QString& path);

} // namespace clab
