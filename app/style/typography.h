#pragma once

#include <QFont>
#include <QPointF>

class QPainter;

namespace clab {

/// Loads the bundled fonts and makes them the default, so that text looks the same on every machine.
void installFonts();

QFont sansFont(int pixelSize, bool bold = false);

QFont serifFont(int pixelSize, bool italic);

/// A symbol such as "R_up", where an underscore starts the subscript.
class SymbolText {
public:
    static constexpr double subscriptScale = 0.75;

    SymbolText(const QString& symbol, const QFont& font);

    double width() const;
    void draw(QPainter& painter, QPointF baseline) const;

private:
    QString m_base;
    QString m_subscript;
    QFont m_font;
    QFont m_smallFont;
};

double textWidth(const QString& text, const QFont& font);

} // namespace clab
