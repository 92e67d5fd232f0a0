#pragma once

#include "app/plot/axis.h"
#include "app/plot/end_labels.h"
#include "app/plot/event_marks.h"
#include "app/plot/figure.h"
#include "app/style/palette.h"
#include "app/typeset/box.h"

#include <QFont>
#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace clab {

struct FigureStyle {
    const Palette* palette = &Palette::of(false);
    int fontSize = 12;
    double lineWidth = 2.4;
    bool standalone = false; // on a page: with both axis titles, and no background
    bool vector = false;
    bool empty = false;       // only the axes, for a class to predict the curves
    bool describesFit = true; // below a stack with measured points
};

/// What a figure has to do with the others on its page.
struct StackPlace {
    bool sharesAbove = false, sharesBelow = false; // the x axis
    bool hasHeading = false;
    bool hasKey = false; // which names the runs
    Interval sides;      // of the plot area, if they are not its own
};

/// Draws a figure, the same way on the screen and into every kind of file.
class FigurePainter {
public:
    FigurePainter(const Figure& figure, QSizeF size, const FigureStyle& style, const StackPlace& place = {});

    const QRectF& plotArea() const { return m_area; }
    /// With the residuals below it.
    QRectF wholeArea() const { return {m_area.topLeft(), m_residualArea.bottomRight()}; }
    /// From values in the units shown.
    QPointF position(double x, double y) const;

    /// The inverse of that.
    QPointF valuesAt(QPointF place) const;
    /// What comes after the time `boldUntil` is drawn faintly.
    void paint(QPainter& painter, double boldUntil = std::numeric_limits<double>::infinity()) const;

    /// One of a sketch.
    void paintStroke(QPainter& painter, const QPolygonF& stroke) const;

private:
    bool hasExact() const;
    EndLabel measuredLabel() const;
    std::vector<EndLabel> endLabels() const;
    QList<QPolygonF> trace(const Curve& curve, std::span<const double> values) const;
    double xTitleWidth() const;
    Box sideTitle(double height) const;
    CurvePen penOf(const Curve& curve, double strength = 1) const;
    void paintLostDigits(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;
    Interval heightsOf(const Curve& curve, double left, double right) const;
    Obstacles obstaclesBetween(double left, double right) const;
    void paintEvents(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Curve& curve, std::size_t samples, const CurvePen& pen) const;
    void paintDots(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const;
    void paintCurves(QPainter& painter, double boldUntil) const;
    QColor colorOf(const MeasuredPoints& points) const;
    void paintMeasured(QPainter& painter) const;
    double residualHeight(double value) const;
    void paintResiduals(QPainter& painter) const;
    void paintSketch(QPainter& painter) const;
    void paintStems(QPainter& painter) const;
    void paintEmptiness(QPainter& painter, const QString& why) const;

    const Figure& m_figure;
    QSizeF m_size;
    FigureStyle m_style;
    StackPlace m_place;
    QFont m_font;
    double m_em;
    QRectF m_area;
    QRectF m_residualArea; // without residuals, only the foot of the plot area
    std::vector<Tick> m_residualTicks;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
    std::vector<EndLabel> m_labels;
    Box m_sideTitle;
};

} // namespace clab
