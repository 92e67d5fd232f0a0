#include "app/export/figure_export.h"

#include "app/export/output_file.h"
#include "app/plot/figure_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace clab {
namespace {

/// A figure is laid out at about this size and then scaled, so that more pixels make it sharper and not emptier.
constexpr QSizeF usualSize(720, 440);

void paintScaled(QPaintDevice& device, const Figure& figure, QSize size, bool vector) {
    const double scale = std::min(size.width() / usualSize.width(), size.height() / usualSize.height());
    QPainter painter(&device);
    painter.scale(scale, scale);
    FigurePainter(figure, QSizeF(size) / scale,
                  {.fontSize = 15, .lineWidth = 2.6, .standalone = true, .vector = vector})
        .paint(painter);
}

void writePng(QIODevice& out, const Figure& figure, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintScaled(image, figure, size, false);
    image.save(&out, "png");
}

void writeSvg(QIODevice& out, const Figure& figure, QSize size) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect(QPoint(), size));
    svg.setTitle(figure.y.title.toHtmlEscaped());
    svg.setDescription("Constraint Lab");
    paintScaled(svg, figure, size, true);
}

void writePdf(QIODevice& out, const Figure& figure, QSize size) {
    constexpr int dotsPerInch = 96;
    QPdfWriter pdf(&out);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(figure.y.title);
    pdf.setCreator("Constraint Lab");
    paintScaled(pdf, figure, size, true);
}

} // namespace

void exportFigure(const Figure& figure, QSize size, const QString& path) {
    const QString format = checkedExtension(path, {"png", "svg", "pdf"});
    OutputFile file(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        writePng(buffer, figure, size);
    } else if (format == "pdf") {
        writePdf(buffer, figure, size);
    } else {
        writeSvg(buffer, figure, size);
        // Text stays text, so name fonts that the reader may have.
        buffer.buffer().replace("font-family=\"Lab Sans\"",
                                "font-family=\"'Noto Sans', 'Open Sans', Arial, sans-serif\"");
    }
    file.write({buffer.data().constData(), static_cast<std::size_t>(buffer.data().size())});
    file.commit();
}

} // namespace clab
