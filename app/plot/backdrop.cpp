#include "app/plot/backdrop.h"

#include "app/plot/polyline.h"

#include <QPainter>

#include <array>
#include <numbers>

namespace clab {
namespace {

struct BackdropPainter {
    QRectF box() const { return layout.plotArea().adjusted(-1, -1, 1, 1); }

    QPolygonF placed(const std::vector<Portrait::Point>& points, double shift = 0) const {
        QPolygonF places;
        for (const auto& [x, y] : points)
            places.append(layout.position((x + shift) * figure.x.factor, y * figure.curves.front().factor));
        return places;
    }

    QPolygonF inView(QPolygonF places) const {
        places.removeIf(
            [this](const QPointF& place) { return std::isnan(place.x() + place.y()) || !box().contains(place); });
        return places;
    }

    void paintSections() const {
        constexpr std::array ideas{Idea::Weight, Idea::Support, Idea::Applied, Idea::Work, Idea::Friction, Idea::Spin};
        for (std::size_t i = 0; const std::vector<Portrait::Point>& orbit : figure.backdrop->orbits) {
            const QColor color = style.palette->faded(style.palette->color(ideas.at(i++ % ideas.size())), 0.6);
            painter.setPen(QPen(color, 0.75 * style.lineWidth, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(inView(placed(orbit)));
        }
    }

    void paintLines() const {
        const Palette& palette = *style.palette;
        const CurvePen pen = figure.kind == Graph::Kind::Potential
                                 ? CurvePen{palette.faded(palette.color(Idea::Potential), 0.6), 0.7 * style.lineWidth}
                                 : CurvePen{palette.faded(palette.muted, 0.7), 0.42 * style.lineWidth};
        QList<QPolygonF> lines;
        for (const std::vector<Portrait::Point>& orbit : figure.backdrop->orbits)
            for (const QPolygonF& stretch : unbroken(placed(orbit)))
                for (const QPolygonF& inside : clipped(stretch, box()))
                    lines.append(simplified(inside, style.standalone ? 0.03 : 0.12));
        pen.stroke(painter, lines, style.vector);
    }

    /// One at the edge of a wrapped angle is at both.
    void paintEquilibria(const std::vector<Portrait::Point>& points, const QColor& filling) const {
        QPolygonF places = placed(points);
        if (figure.curves.front().wrapsX)
            places << placed(points, -2 * std::numbers::pi) << placed(points, 2 * std::numbers::pi);
        painter.setPen(QPen(style.palette->ink, 0.55 * style.lineWidth));
        painter.setBrush(filling);
        for (const QPointF& place : inView(places))
            painter.drawEllipse(place, 1.4 * style.lineWidth, 1.4 * style.lineWidth);
        painter.setBrush(Qt::NoBrush);
    }

    QPainter& painter;
    const Figure& figure;
    const FigurePainter& layout;
    const FigureStyle& style;
};

} // namespace

void paintBackdrop(QPainter& painter, const Figure& figure, const FigurePainter& layout, const FigureStyle& style) {
    if (!figure.backdrop)
        return;
    const BackdropPainter backdrop{painter, figure, layout, style};
    if (figure.dots)
        backdrop.paintSections();
    else
        backdrop.paintLines();
    backdrop.paintEquilibria(figure.backdrop->unstable, style.palette->background);
    backdrop.paintEquilibria(figure.backdrop->stable, style.palette->ink);
}

} // namespace clab
