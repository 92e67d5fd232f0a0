#pragma once

#include <QImage>

#include <functional>

namespace clab {

struct Figure;
struct FigureStyle;
struct SweepFigure;

/// Something to put on a page.
struct Drawing {
    QString title;
    std::function<void(QPainter&, QSizeF, const FigureStyle&)> paint;
};

Drawing drawingOf(Figure figure);
Drawing drawingOf(SweepFigure figure);

/// Writes a drawing on white, as PNG, SVG or PDF by the extension. Throws InputError or WorkError.
void exportFigure(const Drawing& drawing, QSize size, const QString& path, const QString& caption = {});

QImage figureImage(const Drawing& drawing, QSize size, const QString& caption = {});

} // namespace clab
