#include "app/plot/figure_painter.h"

#include "app/plot/event_marks.h"
#include "app/plot/polyline.h"
#include "app/style/typography.h"

#include <QPainter>

#include <algorithm>

namespace clab {
namespace {

/// In line widths. Plain dashes are kept for exact solutions.
QList<qreal> patternOf(const Curve& curve) {
    switch (curve.pattern % 4) {
    case 1:
        return {0.1, 1.9};
    case 2:
        return {4, 2, 0.1, 2};
    case 3:
        return {4, 2, 0.1, 2, 0.1, 2};
    default:
        return {};
    }
}

const QList<qreal> exactPattern{3, 5};

} // namespace

FigurePainter::FigurePainter(const Figure& figure, QSizeF size, const FigureStyle& style)
    : m_figure(figure), m_size(size), m_style(style), m_font(sansFont(style.fontSize)),
      m_labelFont(sansFont(style.fontSize + 1, true)), m_em(style.fontSize) {
    const bool isStrip = figure.isZero && !style.standalone && !style.empty;
    // The shade's label has a line above the curves, which stays while a slider is held.
    const bool isShaded = figure.lostDigits || (figure.previous && figure.previous->lostDigits);
    const double top = ((style.standalone ? 1 : 0.4) + (isShaded && !isStrip && !style.empty ? 1 : 0)) * m_em;
    const double bottom = size.height() - (isStrip ? 0.4 : 1.7) * m_em - (style.standalone ? 2.1 * m_em : 0);
    const double mostTicks = std::min((bottom - top) / (1.6 * m_em), 9.0);
    m_yTicks = figure.isZero        ? std::vector<Tick>{{0, "0"}}
               : figure.logarithmic ? logarithmicTicksFor(figure.y.range, mostTicks)
                                    : figure.y.ticks(mostTicks);

    // The least margins are wide enough for most graphs, so that stacked ones line up and do not twitch.
    double left = 2.5 * m_em;
    for (const Tick& tick : m_yTicks)
        left = std::max(left, textWidth(tick.text, m_font));
    left += (style.standalone ? 3.1 : 0.6) * m_em;
    double labels = 3.6 * m_em;
    for (const Curve& curve : figure.curves)
        labels = std::max(labels, SymbolText(curve.symbol, m_labelFont).width());
    if (!style.standalone && figure.x.shown.factor != 1) // the title of x stands below them, past the last tick
        labels = std::max(labels, SymbolText(figure.x.shortTitle(), m_font).width() + 0.8 * m_em);
    const double right = size.width() - std::min(labels, size.width() / 3) - (style.standalone ? 1.4 : 1.0) * m_em;
    m_area = QRectF(QPointF(left, top), QPointF(std::max(right, left + 1), std::max(bottom, top + 1)));
    if (style.empty)
        m_yTicks.clear(); // they would give the range away
    if (!isStrip)
        m_xTicks = figure.x.ticks(m_area.width() / (3.6 * m_em));
}

QPointF FigurePainter::position(double x, double y) const {
    if (m_figure.logarithmic)
        y = y == 0 ? m_figure.y.range.low - m_figure.y.range.size() : std::log10(std::abs(y));
    return {m_area.left() + m_area.width() * (x - m_figure.x.range.low) / m_figure.x.range.size(),
            m_area.bottom() - m_area.height() * (y - m_figure.y.range.low) / m_figure.y.range.size()};
}

void FigurePainter::paint(QPainter& painter, double boldUntil) const {
    painter.fillRect(QRectF(QPointF(), m_size), m_style.palette->background);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_style.empty)
        paintLostDigits(painter);
    paintAxes(painter);
    paintTitles(painter);
    if (m_style.empty)
        return;
    paintEvents(painter);
    painter.save();
    painter.setClipRect(m_area.adjusted(-m_style.lineWidth, -m_style.lineWidth, m_style.lineWidth, m_style.lineWidth));
    paintCurves(painter, boldUntil);
    painter.restore();
    paintLabels(painter);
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
    if (m_xTicks.empty())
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
    for (const Tick& tick : m_yTicks) {
        const double y = crisp(position(0, tick.value).y());
        rule({m_area.left(), y}, {m_area.right(), y}, tick.value == 0 ? 0.65 : 0.2);
        painter.drawText(QPointF(m_area.left() - 0.5 * m_em - textWidth(tick.text, m_font), y + 0.35 * m_em),
                         tick.text);
    }
    for (const Tick& tick : m_xTicks) {
        const double x = crisp(position(tick.value, 0).x());
        rule({x, m_area.top()}, {x, m_area.bottom()}, tick.value == 0 ? 0.65 : 0.2);
        painter.drawText(QPointF(x - textWidth(tick.text, m_font) / 2, m_area.bottom() + 1.25 * m_em), tick.text);
    }
}

void FigurePainter::paintTitles(QPainter& painter) const {
    if (!m_style.standalone) {
        // The panel's heading has the y title.
        const double x = m_size.width() - SymbolText(m_figure.x.shortTitle(), m_font).width() - 0.5 * m_em;
        if (!m_xTicks.empty())
            SymbolText(m_figure.x.shortTitle(), m_font).draw(painter, {x, m_area.bottom() + 1.25 * m_em});
        return;
    }
    const QFont font = sansFont(m_style.fontSize + 1);
    painter.setFont(font);
    painter.setPen(m_style.palette->ink);
    painter.drawText(
        QPointF(m_area.center().x() - textWidth(m_figure.x.title(), font) / 2, m_size.height() - 0.8 * m_em),
        m_figure.x.title());
    const QString title =
        QFontMetricsF(font).elidedText(m_figure.y.title(), Qt::ElideMiddle, m_area.height() + 2 * m_em);
    painter.save();
    painter.translate(1.7 * m_em, m_area.center().y() + textWidth(title, font) / 2);
    painter.rotate(-90);
    painter.drawText(QPointF(), title);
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
        if (!few || mark.label.isEmpty() || mark.x >= m_area.right() - 1) // the end needs no name
            continue;
        painter.drawText(QPointF(mark.labelX - 2, m_area.top() + 0.85 * m_em), mark.label);
    }
}

/// The stretches of a curve, parted where it has no value and where it jumps.
QList<QPolygonF> FigurePainter::trace(const Curve& curve, std::span<const double> values) const {
    QList<QPolygonF> lines;
    QPolygonF line;
    const auto finish = [&] {
        if (line.size() > 1)
            lines.append(simplified(line, m_style.standalone ? 0.03 : 0.12));
        line.clear();
    };
    const QRectF allowed = m_area.adjusted(-m_area.width(), -3 * m_area.height(), m_area.width(), 3 * m_area.height());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const QPointF point = position(curve.x[i] * m_figure.x.factor, curve.shown(values[i]));
        const bool drawable = !std::isnan(point.x() + point.y()) && allowed.contains(point);
        if (!drawable ||
            (curve.recording->followsJump(i) && !line.isEmpty() && (point - line.back()).manhattanLength() > 0.5))
            finish();
        if (drawable)
            line.append(point);
    }
    finish();
    return lines;
}

void FigurePainter::stroke(QPainter& painter, const QList<QPolygonF>& lines, const QColor& color, double width,
                           QList<qreal> pattern) const {
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (m_style.vector && !pattern.isEmpty())
        pen.setDashPattern(pattern);
    painter.setPen(pen);
    for (qreal& length : pattern)
        length *= width;
    for (const QPolygonF& line : lines) {
        if (m_style.vector)
            painter.drawPolyline(line);
        else
            painter.drawLines(segments(line, pattern));
    }
}

void FigurePainter::paintDots(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const {
    constexpr std::size_t many = 300;
    QPolygonF dots;
    for (std::size_t i = 0; i < samples; ++i)
        if (curve.recording->showsEvent(i) && !std::isnan(curve.x[i] + curve.y[i]))
            dots.append(position(curve.x[i] * m_figure.x.factor, curve.shown(curve.y[i])));
    const double size = m_style.lineWidth * (curve.recording->events().size() > many ? 1.1 : 2.0);
    painter.setPen(QPen(color, size, Qt::SolidLine, curve.pattern == 0 ? Qt::RoundCap : Qt::SquareCap));
    painter.drawPoints(dots);
}

void FigurePainter::paintCurve(QPainter& painter, const Curve& curve, std::size_t samples, const QColor& color) const {
    if (m_figure.dots) {
        paintDots(painter, curve, samples, color);
        return;
    }
    const double width = m_style.lineWidth;
    const QList<QPolygonF> lines = trace(curve, curve.y.first(samples));
    if (curve.pattern > 0 && !curve.exact.empty() && hasExact()) {
        // Dashes over dots could not be read, so this curve is hollow instead.
        stroke(painter, lines, color, 2 * width, {});
        stroke(painter, lines, m_style.palette->background, width, {});
    } else {
        stroke(painter, lines, color, curve.pattern > 0 ? 1.15 * width : width, patternOf(curve));
    }
}

void FigurePainter::paintCurves(QPainter& painter, double boldUntil) const {
    const Palette& palette = *m_style.palette;
    const double width = m_style.lineWidth;
    if (m_figure.previous && !m_figure.dots)
        for (const Curve& curve : m_figure.previous->curves)
            stroke(painter, trace(curve, curve.y), palette.faded(palette.color(curve.idea), 0.35), 0.7 * width, {});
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
            paintCurve(painter, curve, curve.y.size(), palette.faded(palette.color(curve.idea), 0.42));
        paintCurve(painter, curve, bold, palette.color(curve.idea));
    }
    if (hasExact())
        for (const Curve& curve : m_figure.curves)
            stroke(painter, trace(curve, curve.exact), palette.ink, 0.5 * width, exactPattern);
}

bool FigurePainter::hasExact() const {
    const auto solved = [](const Curve& curve) { return !curve.exact.empty(); };
    return !m_figure.isZero && std::any_of(m_figure.curves.begin(), m_figure.curves.end(), solved);
}

/// Beside the end of each curve, moved apart where they would overlap.
std::vector<FigurePainter::EndLabel> FigurePainter::endLabels() const {
    std::vector<EndLabel> labels;
    bool keyed = !hasExact();
    for (const Curve& curve : m_figure.curves) {
        const auto beyond = static_cast<std::ptrdiff_t>(
            m_figure.againstTime ? curve.y.size() - curve.recording->samplesUntil(m_figure.x.range.high) : 0);
        const auto last =
            std::find_if(curve.y.rbegin() + beyond, curve.y.rend(), [](double y) { return !std::isnan(y); });
        if (last == curve.y.rend())
            continue;
        labels.push_back({curve.symbol, m_style.palette->color(curve.idea), position(0, curve.shown(*last)).y()});
        if (!keyed && !curve.exact.empty())
            labels.push_back({curve.exactLabel, m_style.palette->ink, labels.back().y, true});
        keyed = keyed || !curve.exact.empty();
    }
    std::stable_sort(labels.begin(), labels.end(), [](const EndLabel& a, const EndLabel& b) { return a.y < b.y; });
    const double spacing = 1.25 * m_em;
    double limit = m_area.top() + 0.3 * m_em;
    for (EndLabel& label : labels)
        limit = (label.y = std::max(label.y, limit)) + spacing;
    limit = m_area.bottom() - 0.45 * m_em;
    for (std::size_t i = labels.size(); i-- > 0;)
        limit = (labels[i].y = std::min(labels[i].y, limit)) - spacing;
    return labels;
}

void FigurePainter::paintLabels(QPainter& painter) const {
    if (m_xTicks.empty())
        return;
    const double x = m_area.right() + 0.5 * m_em;
    for (const EndLabel& label : endLabels()) {
        if (label.isKey) {
            stroke(painter, {QPolygonF{{x, label.y}, {x + m_em, label.y}}}, label.color, 0.5 * m_style.lineWidth,
                   exactPattern);
            painter.setPen(m_style.palette->muted);
            SymbolText(label.symbol, sansFont(m_style.fontSize - 1))
                .draw(painter, {x + 1.25 * m_em, label.y + 0.3 * m_em});
        } else {
            painter.setPen(label.color);
            SymbolText(label.symbol, m_labelFont).draw(painter, {x, label.y + 0.35 * m_em});
        }
    }
}

} // namespace clab
