#pragma once

#include "app/export/page_setup.h"
#include "app/plot/figure_painter.h"

#include <QImage>
#include <QStringList>

#include <functional>

namespace clab {

/// Paints something of that size, from the origin.
using Drawing = std::function<void(QPainter&, QSizeF, const FigureStyle&)>;

/// A drawing with its title above and its caption below, as pixels or vectors. Throws InputError or WorkError.
class Paper {
public:
    static QStringList formats() { return {"png", "svg", "pdf"}; }
    static bool isVectorFile(const QString& path);

    /// A page is laid out in units of which its type is 15, and then scaled. Where nothing gives the size of the type,
    /// it is at least `usual` in those units, so that more pixels make it sharper and not emptier.
    /// With `needsUsual`, it is that large on paper too.
    Paper(PageSetup setup, QSizeF usual, bool needsUsual = false);

    const Palette& palette() const { return m_setup.grey ? Palette::ofGrey() : Palette::of(m_setup.dark); }
    /// Pixels to a unit.
    double scale() const { return m_scale; }
    /// What is left for the drawing.
    QSizeF room() const { return m_room.size(); }

    /// With `asVectors`, as it would look in SVG or PDF.
    QImage image(const Drawing& drawing, bool asVectors = false) const;
    /// By the path's extension. `name` stands in the file's properties where there is no title.
    void write(const Drawing& drawing, const QString& path, const QString& name = {}) const;

private:
    /// The part of the page that is kept, with the texts that go with it.
    struct Layout {
        QRectF drawn; // of the drawing, in its own units
        Box title, caption;
        QSizeF size;
    };

    FigureStyle style(bool asVectors) const;
    Layout layoutFor(const QRectF& drawn, double width) const;
    Layout layOut(const Drawing& drawing, bool asVectors) const;
    void paint(QPainter& painter, const Drawing& drawing, const Layout& layout, bool asVectors) const;
    QByteArray svg(const Drawing& drawing, const QString& name) const;
    QByteArray pdf(const Drawing& drawing, const QString& name) const;

    PageSetup m_setup;
    double m_scale = 1;
    QRectF m_room;
    Layout m_whole;
};

/// Pixels that were made for a page's room and scale.
Drawing drawingOf(QImage pixels, double scale);

} // namespace clab
