#include "app/export/figure_export.h"

#include "app/export/output_file.h"
#include "app/plot/figure_painter.h"
#include "app/plot/sweep_painter.h"
#include "app/style/typography.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace clab {
namespace {

/// A figure is laid out at about this size and then scaled, so that more pixels make it sharper and not emptier.
constexpr QSizeF usualSize(720, 440);

struct Page {
    const Drawing& drawing;
    QSize size;
    QString caption;

    void paint(QPaintDevice& device, bool vector) const {
        const double scale = std::min(size.width() / usualSize.width(), size.height() / usualSize.height());
        const QSizeF whole = QSizeF(size) / scale;
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.fillRect(QRectF(QPointF(), whole), Qt::white);
        painter.setFont(sansFont(12));
        painter.setPen(Palette::of(false).muted);
        const QRectF column(14, 0, whole.width() - 28, whole.height() - 6);
        const int flags = Qt::AlignBottom | Qt::TextWordWrap;
        const double taken = caption.isEmpty() ? 0 : painter.boundingRect(column, flags, caption).height() + 6;
        painter.drawText(column, flags, caption);
        drawing.paint(painter, whole - QSizeF(0, taken),
                      {.fontSize = 15, .lineWidth = 2.6, .standalone = true, .vector = vector});
    }
};

void writeSvg(QIODevice& out, const Page& page) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(page.size);
    svg.setViewBox(QRect(QPoint(), page.size));
    svg.setTitle(page.drawing.title.toHtmlEscaped());
    svg.setDescription("Constraint Lab");
    page.paint(svg, true);
}

void writePdf(QIODevice& out, const Page& page) {
    constexpr int dotsPerInch = 96;
    QPdfWriter pdf(&out);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(page.size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(page.drawing.title);
    pdf.setCreator("Constraint Lab");
    page.paint(pdf, true);
}

} // namespace

Drawing drawingOf(Figure figure) {
    const QString title = figure.y.title();
    return {title, [figure = std::move(figure)](QPainter& painter, QSizeF size, const FigureStyle& style) {
                FigurePainter(figure, size, style).paint(painter);
            }};
}

Drawing drawingOf(SweepFigure figure) {
    const QString title = figure.measure.title();
    return {title, [figure = std::move(figure)](QPainter& painter, QSizeF size, const FigureStyle& style) {
                SweepPainter(figure, size, style).paint(painter);
            }};
}

QImage figureImage(const Drawing& drawing, QSize size, const QString& caption) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    Page{drawing, size, caption}.paint(image, false);
    return image;
}

void exportFigure(const Drawing& drawing, QSize size, const QString& path, const QString& caption) {
    const QString format = checkedExtension(path, {"png", "svg", "pdf"});
    OutputFile file(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        figureImage(drawing, size, caption).save(&buffer, "png");
    } else if (format == "pdf") {
        writePdf(buffer, {drawing, size, caption});
    } else {
        writeSvg(buffer, {drawing, size, caption});
        // Text stays text, so name fonts that the reader may have.
        buffer.buffer().replace("font-family=\"Lab Sans\"",
                                "font-family=\"'Noto Sans', 'Open Sans', Arial, sans-serif\"");
    }
    file.write({buffer.data().constData(), static_cast<std::size_t>(buffer.data().size())});
    file.commit();
}

} // namespace clab
