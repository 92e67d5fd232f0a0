#pragma once

#include "app/plot/axis.h"
#include "app/plot/figure.h"
#include "app/style/palette.h"

#include <QFont>
#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace clab {

struct FigureStyle {
    const Palette* palette = &Palette::of(false);
    int fontSize = 12;
    double lineWidth = 2.4;
    bool standalone = false; // with both axis titles, for a figure that has no panel round it
    bool vector = false;
    bool empty = false; // only the axes, for a class to predict the curves
};

/// Draws a figure, the same way on the screen and into every kind of file.
class FigurePainter {
public:
    FigurePainter(const Figure& figure, QSizeF size, const FigureStyle& style);

    const QRectF& plotArea() const { return m_area; }
    /// From values in the units shown.
    QPointF position(double x, double y) const;

    /// What comes after the time `boldUntil` is drawn faintly.
    void paint(QPainter& painter, double boldUntil = std::numeric_limits<double>::infinity()) const;

private:
    struct EndLabel {
        QString symbol;
        QColor color;
        double y = 0;
        bool isKey = false; // to the dashes
    };

    bool hasExact() const;
    std::vector<EndLabel> endLabels() const;
    QList<QPolygonF> trace(const Curve& curve, std::span<const double> values) const;
    void stroke(QPainter& painter, const QList<QPolygonF>& lines, const QColor& color, double width,
                QList<qreal> pattern) const;
    void paintLostDigits(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;
    void paintEvents(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const;
    void paintDots(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const;
    void paintCurves(QPainter& painter, double boldUntil) const;
    void paintLabels(QPainter& painter) const;

    const Figure& m_figure;
    QSizeF m_size;
    FigureStyle m_style;
    QFont m_font;
    QFont m_labelFont;
    double m_em;
    QRectF m_area;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
};

} // namespace clab
