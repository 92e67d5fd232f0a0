#include "app/plot/figure_painter.h"

#include "app/plot/backdrop.h"
#include "app/plot/dot_cloud.h"
#include "app/plot/figure_gaps.h"
#include "app/plot/polyline.h"
#include "app/style/typography.h"
#include "app/typeset/prose.h"
#include "core/support/language.h"

#include <QPainter>

#include <algorithm>

namespace clab {
namespace {

/// The part of an area that has this ratio of width to height, unless that would be a mere sliver.
QRectF toOneScale(const QRectF& area, double aspect) {
    const QSizeF size = QSizeF(aspect, 1).scaled(area.size(), Qt::KeepAspectRatio);
    if (!(size.width() > 0.35 * area.width() && size.height() > 0.35 * area.height()))
        return area;
    return {area.topLeft() + QPointF(0, area.height() - size.height()), size};
}

bool isStrip(const Figure& figure, const FigureStyle& style) {
    return figure.isZero && !style.standalone && !style.empty;
}

std::pair<double, double> topAndBottomOf(const Figure& figure, double height, const FigureStyle& style,
                                         const StackPlace& place) {
    // The shade's label has a line above the curves, which stays while a slider is held.
    const bool isShaded = (figure.lostDigits || (figure.previous && figure.previous->lostDigits)) && !place.sharesAbove;
    const double above = (style.standalone ? 0.7 : 0.4) +
                         (isShaded && !isStrip(figure, style) && !style.empty ? 1 : 0) + (place.hasHeading ? 1.2 : 0);
    const double below = isStrip(figure, style) || place.sharesBelow ? 0.4 : style.standalone ? 3.3 : 1.7;
    return {above * style.fontSize, height - below * style.fontSize};
}

/// Zero, and one round value either way.
std::vector<Tick> residualTicksOf(const FigureAxis& axis) {
    const std::vector<Tick> all = axis.ticks(7);
    return all.size() < 3 ? all : std::vector{all.front(), all[all.size() / 2], all.back()};
}

} // namespace

FigurePainter::FigurePainter(const Figure& figure, QSizeF size, const FigureStyle& style, const StackPlace& place)
    : m_figure(figure), m_size(size), m_style(style), m_place(place), m_font(sansFont(style.fontSize)),
      m_em(style.fontSize) {
    const auto [top, foot] = topAndBottomOf(figure, size.height(), style, place);
    const double strip = figure.hasResiduals() ? std::max(0.26 * (foot - top), 0.0) : 0;
    const double bottom = foot - (strip > 0 ? strip + 0.9 * m_em : 0);
    if (strip > 0)
        m_residualTicks = residualTicksOf(figure.residual);
    const double mostTicks = std::min((bottom - top) / ((style.standalone ? 1.9 : 1.6) * m_em), 9.0);
    m_yTicks = figure.isZero        ? std::vector<Tick>{{0, "0"}}
               : figure.logarithmic ? logarithmicTicksFor(figure.y.range, mostTicks)
                                    : figure.y.ticks(mostTicks);

    // The least margins are wide enough for most graphs, so that stacked ones line up and do not twitch.
    double left = (style.standalone ? 1 : 2.5) * m_em;
    for (const std::vector<Tick>* ticks : {&m_yTicks, &m_residualTicks})
        for (const Tick& tick : *ticks)
            left = std::max(left, textWidth(tick.text, m_font));
    if (style.standalone)
        m_sideTitle = sideTitle(bottom - top + m_em);
    left += m_sideTitle.descent + (style.standalone ? 1.1 : 0.6) * m_em;
    double labels = (style.standalone ? 0.4 : 3.6) * m_em;
    m_labels = endLabels();
    for (const EndLabel& label : m_labels)
        labels = std::max(labels, label.width());
    labels = std::max(labels, strip > 0 ? textWidth(figure.residual.name, m_font) : 0);
    if (!style.standalone &&
        (figure.x.shown.factor != 1 || !figure.againstTime)) // the title of x stands below them, past the last tick
        labels = std::max(labels, xTitleWidth() + 0.8 * m_em);
    const Interval sides = place.sides.isEmpty()
                               ? Interval{left, size.width() - std::min(labels, 0.4 * size.width()) - m_em}
                               : place.sides;
    m_area = QRectF(QPointF(sides.low, top), QPointF(std::max(sides.high, sides.low + 1), std::max(bottom, top + 1)));
    if (figure.isMap)
        m_area = toOneScale(m_area, figure.x.range.size() / figure.y.range.size());
    m_residualArea = QRectF(m_area.left(), m_area.bottom() + foot - bottom - strip, m_area.width(), strip);
    if (m_area.height() < bottom - top - 1 && !figure.isZero)
        m_yTicks = figure.y.ticks(std::min(m_area.height() / (1.6 * m_em), 9.0));
    for (EndLabel& label : m_labels)
        label.y = position(0, label.value).y();
    spreadOut(m_labels, m_area.top() + 0.3 * m_em, m_area.bottom() - 0.45 * m_em, 1.25 * m_em);
    if (style.empty && !figure.sketched)
        m_yTicks.clear(); // they would give the range away
    if (!isStrip(figure, style) && (figure.againstTime || !style.empty))
        m_xTicks = figure.x.ticks(m_area.width() / (3.6 * m_em));
}

double FigurePainter::xTitleWidth() const {
    const FigureAxis& x = m_figure.x;
    return SymbolText(x.symbol, m_font).width() + textWidth(x.shortTitle().mid(x.symbol.size()), m_font);
}

/// In one or two lines; else the unit alone, as the curves have their names.
Box FigurePainter::sideTitle(double height) const {
    const auto linesOf = [&](const QString& text) { return typesetProse(text, m_font, m_style.palette->ink, height); };
    std::vector<Box> lines = linesOf(m_figure.y.title());
    if (lines.size() > 2 || stacked(lines).width > height)
        lines = linesOf(m_figure.y.withUnit({}));
    return stacked(lines, 0.5);
}

QPointF FigurePainter::position(double x, double y) const {
    if (m_figure.logarithmic)
        y = y == 0 ? m_figure.y.range.low - m_figure.y.range.size() : std::log10(std::abs(y));
    return {m_area.left() + m_area.width() * (x - m_figure.x.range.low) / m_figure.x.range.size(),
            m_area.bottom() - m_area.height() * (y - m_figure.y.range.low) / m_figure.y.range.size()};
}

QPointF FigurePainter::valuesAt(QPointF place) const {
    const double y =
        std::lerp(m_figure.y.range.low, m_figure.y.range.high, (m_area.bottom() - place.y()) / m_area.height());
    return {std::lerp(m_figure.x.range.low, m_figure.x.range.high, (place.x() - m_area.left()) / m_area.width()),
            m_figure.logarithmic ? std::pow(10, y) : y};
}

void FigurePainter::paint(QPainter& painter, double boldUntil) const {
    if (!m_style.standalone)
        painter.fillRect(QRectF(QPointF(), m_size), m_style.palette->background);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_style.empty)
        paintLostDigits(painter);
    paintAxes(painter);
    paintTitles(painter);
    paintSketch(painter);
    if (m_style.empty)
        return;
    paintEvents(painter);
    if (const QString reason = emptinessOf(m_figure); !reason.isEmpty())
        return paintEmptiness(painter, reason);
    paintBackdrop(painter, m_figure, *this, m_style);
    paintCurves(painter, m_figure.kind == Graph::Kind::Potential ? std::numeric_limits<double>::infinity() : boldUntil);
    paintMeasured(painter);
    paintResiduals(painter);
    paintStems(painter);
    for (const EndLabel& label : m_xTicks.empty() ? std::vector<EndLabel>() : m_labels) {
        const double x = (label.stop ? position(*label.stop, 0).x() : m_area.right()) + 0.5 * m_em;
        if (label.stop) // other curves go on behind it
            painter.fillRect(QRectF(x - 0.15 * m_em, label.y - 0.55 * m_em, label.width() + 0.3 * m_em, 1.15 * m_em),
                             m_style.palette->background);
        label.paint(painter, x, m_style.vector);
    }
}

/// Broad and pale, as with a highlighter, so that the run can be drawn over it.
void FigurePainter::paintStroke(QPainter& painter, const QPolygonF& stroke) const {
    const Palette& palette = *m_style.palette;
    CurvePen{palette.faded(palette.muted, m_style.empty ? 0.8 : 0.55), 2 * m_style.lineWidth}.stroke(
        painter, clipped(stroke, m_area.adjusted(-1, -1, 1, 1)), m_style.vector);
}

void FigurePainter::paintSketch(QPainter& painter) const {
    for (QPolygonF stroke : m_figure.sketch) {
        for (QPointF& point : stroke)
            point = position(point.x(), point.y());
        paintStroke(painter, stroke);
    }
}

/// Ink; or where several curves have points, a darker shade of each.
QColor FigurePainter::colorOf(const MeasuredPoints& points) const {
    const QColor& ink = m_style.palette->ink;
    const QColor own = penOf(m_figure.curves[points.curve]).color;
    return m_figure.measured.size() == 1
               ? ink
               : QColor((own.red() + ink.red()) / 2, (own.green() + ink.green()) / 2, (own.blue() + ink.blue()) / 2);
}

void FigurePainter::paintMeasured(QPainter& painter) const {
    for (const MeasuredPoints& points : m_figure.measured) {
        const Curve& curve = m_figure.curves[points.curve];
        DotCloud cloud(m_area.adjusted(-1, -1, 1, 1), m_style.lineWidth);
        for (std::size_t i = 0; i < points.x.size(); ++i) {
            const QPointF point = curve.wrappedPoint(points.x[i], points.y[i]);
            cloud.add(position(point.x() * m_figure.x.factor, point.y() * curve.factor));
        }
        cloud.paint(painter, colorOf(points));
    }
}

double FigurePainter::residualHeight(double value) const {
    return m_residualArea.center().y() - m_residualArea.height() * value / m_figure.residual.range.size();
}

void FigurePainter::paintResiduals(QPainter& painter) const {
    if (!m_figure.hasResiduals())
        return;
    for (const MeasuredPoints& points : m_figure.measured) {
        const Curve& curve = m_figure.curves[points.curve];
        DotCloud cloud(m_residualArea.adjusted(-1, -1, 1, 1), m_style.lineWidth);
        for (std::size_t i = 0; i < points.residuals.size(); ++i)
            cloud.add({position(points.x[i], 1).x(), residualHeight(points.residuals[i] * curve.factor)});
        cloud.paint(painter, m_figure.measured.size() == 1 ? colorOf(points) : penOf(curve).color);
    }
    const QString unit = m_figure.residual.withUnit({}).trimmed();
    const QPointF start(m_area.right() + 0.5 * m_em,
                        m_residualArea.center().y() + (unit.isEmpty() ? 0.3 : -0.25) * m_em);
    painter.setFont(sansFont(m_style.fontSize - 1));
    painter.setPen(m_style.palette->ink);
    painter.drawText(start, m_figure.residual.name);
    painter.drawText(start + QPointF(0, 1.1 * m_em), unit);
}

void FigurePainter::paintEmptiness(QPainter& painter, const QString& why) const {
    const Box reason = stacked(typesetProse(why, m_font, m_style.palette->ink, m_area.width() - m_em), 0.5);
    const QPointF corner = m_area.center() - QPointF(reason.width, reason.descent) / 2;
    painter.fillRect(QRectF(corner, QSizeF(reason.width, reason.descent)), m_style.palette->background);
    reason.paint(painter, corner);
}

void FigurePainter::paintLostDigits(QPainter& painter) const {
    const std::optional<LostDigits>& lost = m_figure.lostDigits;
    if (!lost || lost->from >= m_figure.x.range.high)
        return;
    const Palette& palette = *m_style.palette;
    QRectF shade = m_area;
    shade.setLeft(std::max(position(lost->from, 1).x(), m_area.left()));
    painter.fillRect(shade, palette.faded(palette.muted, LostDigits::strength));
    painter.setPen(QPen(palette.muted, 1));
    painter.drawLine(shade.topLeft(), shade.bottomLeft());
    if (m_xTicks.empty() || m_place.sharesAbove)
        return;
    const QString label = QFontMetricsF(m_font).elidedText(lost->label, Qt::ElideLeft, m_size.width() - m_area.left());
    painter.setFont(m_font);
    painter.drawText(QPointF(std::min(shade.left(), m_size.width() - textWidth(label, m_font) - 0.3 * m_em),
                             shade.top() - 0.4 * m_em),
                     label);
}

void FigurePainter::paintAxes(QPainter& painter) const {
    const Palette& palette = *m_style.palette;
    const auto crisp = [](double coordinate) { return std::floor(coordinate) + 0.5; };
    const auto rule = [&](QPointF from, QPointF to, double strength) {
        painter.setPen(QPen(palette.faded(palette.muted, strength), 1));
        painter.drawLine(from, to);
        painter.setPen(palette.muted);
    };
    painter.setFont(m_font);
    const auto level = [&](const Tick& tick, double height) {
        const double y = crisp(height);
        rule({m_area.left(), y}, {m_area.right(), y}, tick.value == 0 ? 0.65 : 0.2);
        painter.drawText(QPointF(m_area.left() - 0.5 * m_em - textWidth(tick.text, m_font), y + 0.35 * m_em),
                         tick.text);
    };
    for (const Tick& tick : m_yTicks)
        level(tick, position(0, tick.value).y());
    for (const Tick& tick : m_residualTicks)
        level(tick, residualHeight(tick.value));
    for (const Tick& tick : m_xTicks) {
        const double x = crisp(position(tick.value, 0).x());
        rule({x, m_area.top()}, {x, m_area.bottom()}, tick.value == 0 ? 0.65 : 0.2);
        if (m_figure.hasResiduals())
            rule({x, m_residualArea.top()}, {x, m_residualArea.bottom()}, tick.value == 0 ? 0.65 : 0.2);
        if (!m_place.sharesBelow)
            painter.drawText(QPointF(x - textWidth(tick.text, m_font) / 2, m_residualArea.bottom() + 1.25 * m_em),
                             tick.text);
    }
}

void FigurePainter::paintTitles(QPainter& painter) const {
    if (!m_style.standalone) {
        // The panel's heading has the y title.
        if (m_xTicks.empty() && !m_style.empty)
            return;
        const SymbolText symbol(m_figure.x.symbol, m_font);
        const QPointF start(std::min(m_size.width() - xTitleWidth() - 0.5 * m_em, m_area.right() + 3 * m_em),
                            m_residualArea.bottom() + 1.25 * m_em);
        symbol.draw(painter, start);
        painter.setFont(m_font);
        painter.drawText(start + QPointF(symbol.width(), 0), m_figure.x.shortTitle().mid(m_figure.x.symbol.size()));
        return;
    }
    const auto line = [this](const QString& text, bool bold) {
        return stacked(typesetProse(QString(text).replace('\n', ' '), sansFont(m_style.fontSize, bold),
                                    m_style.palette->ink, 1e9));
    };
    if (m_place.hasHeading)
        line(m_figure.heading, true).paint(painter, {m_area.left(), 0.3 * m_em});
    if (const Box across = line(m_figure.x.title(), false); !m_place.sharesBelow)
        across.paint(painter, {m_area.center().x() - across.width / 2, m_residualArea.bottom() + 1.6 * m_em});
    painter.save();
    painter.translate(0.3 * m_em, m_area.center().y() + m_sideTitle.width / 2);
    painter.rotate(-90);
    m_sideTitle.paint(painter);
    painter.restore();
}

void FigurePainter::paintEvents(QPainter& painter) const {
    if (m_xTicks.empty())
        return;
    constexpr std::size_t mostLines = 10;
    const QFont font = sansFont(m_style.fontSize - 1);
    const std::vector<EventMark> marks = placeEventMarks(m_figure.events, m_figure.x.range.low, m_figure.x.range.high,
                                                         m_area.left(), m_area.right(), font);
    const bool few = marks.size() <= mostLines;
    painter.setFont(font);
    painter.setPen(QPen(m_style.palette->muted, 1, few ? Qt::DotLine : Qt::SolidLine));
    for (const EventMark& mark : marks) {
        painter.drawLine(QPointF(mark.x, few ? m_area.top() : m_area.bottom() - 0.3 * m_em),
                         QPointF(mark.x, m_area.bottom()));
        if (!few || m_place.sharesAbove || mark.label.isEmpty() ||
            mark.x >= m_area.right() - 1) // the end needs no name
            continue;
        const double left = mark.labelX - 2;
        const double top = obstaclesBetween(left, left + textWidth(mark.label, font))
                               .clearestPlace({m_area.top(), m_area.bottom()}, 1.2 * m_em);
        painter.drawText(QPointF(left, top + 0.85 * m_em), mark.label);
    }
}

/// The heights that a curve against time takes from `left` to `right`.
Interval FigurePainter::heightsOf(const Curve& curve, double left, double right) const {
    const auto across = [this](double time) { return position(time * m_figure.x.factor, 0).x(); };
    const std::size_t first = std::ranges::lower_bound(curve.x, left, {}, across) - curve.x.begin();
    Interval heights;
    for (std::size_t i = std::max<std::size_t>(first, 1); i < curve.y.size() && across(curve.x[i - 1]) < right; ++i)
        for (const double value : {curve.y[i - 1], curve.y[i]})
            heights.include(position(0, curve.shown(value)).y());
    return {heights.low - m_style.lineWidth / 2, heights.high + m_style.lineWidth / 2};
}

Obstacles FigurePainter::obstaclesBetween(double left, double right) const {
    constexpr int slices = 12; // so that a curve along a label counts for more than one across it
    const double slice = (right - left) / slices;
    Obstacles found;
    for (const Curve& curve : m_figure.curves)
        for (int i = 0; i < slices; ++i)
            found.curves.push_back(heightsOf(curve, left + i * slice, left + (i + 1) * slice));
    for (const EndLabel& label : m_labels)
        if (const double x = position(label.stop.value_or(0), 0).x();
            label.stop && x < right && x + m_em + label.width() > left)
            found.texts.push_back({label.y - 0.6 * m_em, label.y + 0.6 * m_em});
    for (const Stem& stem : m_figure.stems)
        if (const QPointF tip = position(stem.time, stem.height);
            tip.x() > left - 3 * m_em && tip.x() < right + 3 * m_em)
            found.texts.push_back({tip.y() - 1.5 * m_em, tip.y()});
    return found;
}

/// The stretches of a curve, parted where it has no value and where it jumps.
QList<QPolygonF> FigurePainter::trace(const Curve& curve, std::span<const double> values) const {
    QList<QPolygonF> lines;
    QPolygonF line;
    const auto finish = [&] {
        for (const QPolygonF& stretch : clipped(line, m_area.adjusted(-1, -1, 1, 1)))
            lines.append(simplified(stretch, m_style.standalone ? 0.03 : 0.12));
        line.clear();
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
        const QPointF point = position(curve.x[i] * m_figure.x.factor, curve.shown(values[i]));
        const bool drawable = std::isfinite(point.x() + point.y());
        if (!drawable || curve.wrapsAt(values, i) ||
            (curve.recording->followsJump(i) && !line.isEmpty() && (point - line.back()).manhattanLength() > 0.5))
            finish();
        if (drawable)
            line.append(point);
    }
    finish();
    return lines;
}

CurvePen FigurePainter::penOf(const Curve& curve, double strength) const {
    const Palette& palette = *m_style.palette;
    return {palette.faded(palette.color(curve.idea), strength * curve.shade),
            (curve.shade < 1                      ? 1.5
             : curve.pattern > 0 && !palette.grey ? 1.15
                                                  : 1) *
                m_style.lineWidth,
            CurvePen::patternNumbered(curve.pattern)};
}

void FigurePainter::paintDots(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const {
    constexpr std::size_t many = 300;
    QPolygonF dots;
    for (std::size_t i = 0; i < samples; ++i)
        if (curve.recording->showsEvent(i, m_figure.dotEvent) && !std::isnan(curve.x[i] + curve.y[i]))
            dots.append(position(curve.x[i] * m_figure.x.factor, curve.shown(curve.y[i])));
    dots.removeIf([this](const QPointF& dot) { return !m_area.adjusted(-1, -1, 1, 1).contains(dot); });
    const double size = m_style.lineWidth * (curve.recording->events().size() > many ? 1.1 : 2.0);
    painter.setPen(QPen(color, size, Qt::SolidLine, curve.pattern == 0 ? Qt::RoundCap : Qt::SquareCap));
    painter.drawPoints(dots);
}

void FigurePainter::paintCurve(QPainter& painter, const Curve& curve, std::size_t samples, const CurvePen& pen) const {
    if (m_figure.dots)
        return paintDots(painter, curve, samples, pen.color);
    const QList<QPolygonF> lines = trace(curve, curve.y.first(samples));
    if (curve.pattern == 0 || curve.exact.empty() || !hasExact() || m_place.hasKey)
        return pen.stroke(painter, lines, m_style.vector);
    // Dashes over dots could not be read, so this curve is hollow instead.
    CurvePen{pen.color, 2 * m_style.lineWidth}.stroke(painter, lines, m_style.vector);
    CurvePen{m_style.palette->background, m_style.lineWidth}.stroke(painter, lines, m_style.vector);
}

void FigurePainter::paintCurves(QPainter& painter, double boldUntil) const {
    const Palette& palette = *m_style.palette;
    const double width = m_style.lineWidth;
    if (m_figure.previous && !m_figure.dots)
        for (const Curve& curve : m_figure.previous->curves)
            CurvePen{penOf(curve, 0.35).color, 0.7 * width}.stroke(painter, trace(curve, curve.y), m_style.vector);
    // Later runs first, so that they never cover the first one.
    std::vector<const Curve*> order;
    order.reserve(m_figure.curves.size());
    for (const Curve& curve : m_figure.curves)
        order.push_back(&curve);
    std::stable_sort(order.begin(), order.end(),
                     [](const Curve* a, const Curve* b) { return a->column.run > b->column.run; });
    for (const Curve* next : order) {
        const Curve& curve = *next;
        const std::size_t bold = curve.recording->samplesUntil(boldUntil);
        if (bold < curve.y.size())
            paintCurve(painter, curve, curve.y.size(), penOf(curve, 0.42));
        paintCurve(painter, curve, bold, penOf(curve));
    }
    for (const Curve& curve : m_figure.curves)
        if (hasExact() && !(m_place.hasKey && curve.pattern > 0))
            CurvePen{palette.ink, 0.5 * width, CurvePen::exactPattern()}.stroke(painter, trace(curve, curve.exact),
                                                                                m_style.vector);
}

/// Each with its energy, as far as the taller ones leave room.
void FigurePainter::paintStems(QPainter& painter) const {
    const QColor color = m_style.palette->color(Idea::Dissipated);
    std::vector<QRectF> taken;
    const QFont font = sansFont(m_style.fontSize - 1);
    painter.setFont(font);
    for (const Stem& stem : m_figure.stems) {
        const QLineF line(position(stem.time, 0), position(stem.time, stem.height));
        if (line.x1() < m_area.left() || line.x1() > m_area.right())
            continue;
        painter.setPen(QPen(color, 0.7 * m_style.lineWidth, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line);
        painter.setPen(QPen(color, 2.4 * m_style.lineWidth, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(line.p2());
        const double width = textWidth(stem.text, font);
        const QRectF box(std::max(m_area.left(), std::min(line.x2() - width / 2, m_area.right() - width)),
                         line.y2() - 1.5 * m_em, width, 1.2 * m_em);
        if (std::ranges::none_of(taken, [&box](const QRectF& other) { return other.intersects(box); })) {
            painter.drawText(box.bottomLeft() - QPointF(0, 0.2 * m_em), stem.text);
            taken.push_back(box.adjusted(-0.3 * m_em, 0, 0.3 * m_em, 0));
        }
        taken.push_back(QRectF(line.p2(), line.p1()).adjusted(-0.3 * m_em, -0.3 * m_em, 0.3 * m_em, 0));
    }
}

bool FigurePainter::hasExact() const {
    const auto solved = [](const Curve& curve) { return !curve.exact.empty(); };
    return !m_figure.isZero && std::any_of(m_figure.curves.begin(), m_figure.curves.end(), solved);
}

EndLabel FigurePainter::measuredLabel() const {
    const MeasuredPoints& first = m_figure.measured.front();
    const auto end = m_figure.againstTime ? std::ranges::upper_bound(first.x, m_figure.x.range.high) : first.x.end();
    const QFont font = sansFont(m_style.fontSize - 1);
    const QString text = "• " + words(m_figure.results->experiment().measurement.label).replace('_', ' ');
    return {.symbol = QFontMetricsF(font).elidedText(text, Qt::ElideRight, m_size.width() / 3),
            .font = font,
            .color = m_style.palette->ink,
            .value =
                first.y[std::max<std::ptrdiff_t>(end - first.x.begin(), 1) - 1] * m_figure.curves[first.curve].factor};
}

std::vector<EndLabel> FigurePainter::endLabels() const {
    const Palette& palette = *m_style.palette;
    const bool hasExactKey = hasExact();
    // Where colour does not tell the curves apart, and there are more than a solid and a dotted one.
    const auto needsSample = [&](const Curve& curve) {
        return curve.pattern > (palette.grey ? 0 : 1) && (curve.exact.empty() || !hasExactKey);
    };
    const bool hasSamples = !m_place.hasKey && !m_figure.dots && std::ranges::any_of(m_figure.curves, needsSample);
    std::vector<EndLabel> labels;
    const auto add = [&labels](const EndLabel& label) {
        if (std::ranges::none_of(labels,
                                 [&](const EndLabel& l) { return l.symbol == label.symbol && l.stop == label.stop; }))
            labels.push_back(label);
    };
    for (const Curve& curve : m_figure.curves) {
        const auto beyond = static_cast<std::ptrdiff_t>(
            m_figure.againstTime ? curve.y.size() - curve.recording->samplesUntil(m_figure.x.range.high) : 0);
        const auto last =
            std::find_if(curve.y.rbegin() + beyond, curve.y.rend(), [](double y) { return !std::isnan(y); });
        if (last == curve.y.rend())
            continue;
        const double end = curve.x[static_cast<std::size_t>(curve.y.rend() - last) - 1];
        const bool stopsEarly = m_figure.againstTime && !m_figure.dots && end > m_figure.x.range.low &&
                                end < m_figure.x.range.high - 0.1 * m_figure.x.range.size() && curve.x.back() == end;
        const std::optional<double> stop = stopsEarly ? std::optional(end) : std::nullopt;
        const QFont font = sansFont(m_style.fontSize + (m_style.standalone ? 0 : 1), true);
        add({QFontMetricsF(font).elidedText(m_place.hasKey ? curve.channelSymbol : curve.symbol, Qt::ElideRight,
                                            m_size.width() / 3),
             font, m_place.hasKey ? penOf(curve).color : palette.color(curve.idea),
             hasSamples ? std::optional(penOf(curve)) : std::nullopt,
             curve.shown(m_figure.endOfBackdrop(curve).value_or(*last)), stop});
        if (hasExactKey && !curve.exact.empty())
            add({curve.exactLabel, sansFont(m_style.fontSize - 1), palette.muted,
                 CurvePen{palette.ink, 0.5 * m_style.lineWidth, {3, 3.5}}, curve.shown(*last), stop});
    }
    if (!m_figure.measured.empty())
        add(measuredLabel());
    if (!m_figure.sketch.isEmpty() && !m_figure.logarithmic) {
        const auto end = [](const QPolygonF& stroke) { return std::ranges::max(stroke, {}, &QPointF::x); };
        const QPolygonF& last =
            *std::ranges::max_element(m_figure.sketch, {}, [&](const QPolygonF& s) { return end(s).x(); });
        add({words(sayLater("sketch")), sansFont(m_style.fontSize - 1), palette.muted, {}, end(last).y(), {}});
    }
    return labels;
}

} // namespace clab
