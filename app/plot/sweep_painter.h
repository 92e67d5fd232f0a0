#pragma once

#include "app/plot/figure_painter.h"
#include "app/plot/sweep_figure.h"

namespace clab {

/// Draws a sweep, the same way on the screen and into every kind of file.
class SweepPainter {
public:
    SweepPainter(const SweepFigure& figure, QSizeF size, const FigureStyle& style);

    void paint(QPainter& painter) const;
    /// Where these values of the varied parameters lie. On a curve, at the height of the nearest run.
    QPointF positionOf(std::span<const double> parameters) const;
    /// The run under a point, if that is within the axes.
    std::optional<std::size_t> runAt(QPointF point) const;

private:
    double xOf(double shown) const;
    double yOf(double shown) const;
    double heightOf(double value) const { return m_area.bottom() - m_area.height() * m_figure.shareOf(value); }
    std::size_t nearestPlace(std::size_t axis, double value) const;
    void paintAxes(QPainter& painter) const;
    void paintUpright(QPainter& painter, const QString& title, double x) const;
    void paintCurve(QPainter& painter) const;
    void paintBranches(QPainter& painter) const;
    void paintMap(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    void paintCross(QPainter& painter, QPointF centre, double size) const;

    const SweepFigure& m_figure;
    QSizeF m_size;
    FigureStyle m_style;
    QFont m_font;
    double m_em;
    QRectF m_area;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
    std::vector<Tick> m_measureTicks;
};

} // namespace clab
