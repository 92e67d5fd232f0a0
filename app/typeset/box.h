#pragma once

#include <QColor>
#include <QFont>
#include <QPolygonF>

#include <vector>

class QPainter;

namespace clab {

/// Typeset material, measured from the left end of its baseline.
struct Box {
    struct Text {
        QString text;
        QFont font;
        QColor color;
        QPointF at;
        double stretch = 1; // upright, for a tall bracket
    };
    struct Stroke {
        QPolygonF points;
        double width = 1;
        QColor color;
    };

    static Box ofText(const QString& text, const QFont& font, const QColor& color);

    /// Adds another box at a place, without its reading.
    void place(const Box& other, QPointF at);
    /// Adds it at the right end, after a gap.
    Box& append(const Box& other, double gap = 0);

    void paint(QPainter& painter, QPointF at = {}) const;

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Text> texts;
    std::vector<Stroke> strokes;
    QString reading; // in one line of plain characters
};

} // namespace clab
