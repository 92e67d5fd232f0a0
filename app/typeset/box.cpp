#include "app/typeset/box.h"

#include "app/style/typography.h"

#include <QPainter>

namespace clab {

Box Box::ofText(const QString& text, const QFont& font, const QColor& color) {
    // One height for all letters, so that fractions line up; more only for a dot above a tall one.
    const double ascent = std::max(0.76 * font.pixelSize(), -QFontMetricsF(font).tightBoundingRect(text).top());
    return {textWidth(text, font), ascent, 0.24 * font.pixelSize(), {{text, font, color}}, {}, text};
}

void Box::place(const Box& other, QPointF at) {
    for (Text text : other.texts) {
        text.at += at;
        texts.push_back(std::move(text));
    }
    for (const Stroke& stroke : other.strokes)
        strokes.push_back({stroke.points.translated(at), stroke.width, stroke.color});
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

Box& Box::append(const Box& other, double gap) {
    place(other, {width + gap, 0});
    reading += other.reading;
    return *this;
}

void Box::paint(QPainter& painter, QPointF at) const {
    for (const Text& text : texts) {
        painter.save();
        painter.translate(at + text.at);
        painter.scale(1, text.stretch);
        painter.setFont(text.font);
        painter.setPen(text.color);
        painter.drawText(QPointF(), text.text);
        painter.restore();
    }
    for (const Stroke& stroke : strokes) {
        painter.setPen(QPen(stroke.color, stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawPolyline(stroke.points.translated(at));
    }
}

} // namespace clab
